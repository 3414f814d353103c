// What is new, and the reports that write it up.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { AllowList } from '../domain/feeds/indicators.js';
import { isEverything } from '../domain/query/condition.js';
import { parseSpan } from '../domain/query/values.js';
import type { ReportContext } from '../domain/reports/facts.js';
import { periodReport } from '../domain/reports/period.js';
import { sessionReport } from '../domain/reports/session.js';
import { cleanText } from '../domain/text.js';
import { isoTime, SECONDS_A_DAY } from '../domain/time.js';
import { wholeBody } from '../plugins/app/http/reply-body.js';
import type { NetworkNames } from './items.js';
import { conditionOf, notFound, nowSeconds, periodOf } from './selection.js';

const MARKDOWN_TYPE = 'text/markdown; charset=utf-8';
const WEEK = 7 * SECONDS_A_DAY;

export async function highlights(
  app: FastifyInstance,
  {
    feedAllowList: allowList,
    generated,
    networkNames,
  }: NetworkNames & { feedAllowList: AllowList; generated: boolean },
): Promise<void> {
  const contextOf = async ({ reader, caller }: FastifyRequest): Promise<ReportContext> => ({
    meaningOf: await reader.ask('tagMeanings', {}),
    networkNames: await networkNames?.(),
    isScoped: !isEverything(caller.scope),
    generated,
  });

  app.operation('listHighlights', async ({ reader, query }) => {
    const { items } = await reader.ask('highlights', {
      condition: conditionOf(query),
      top: query.top,
      sort: query.sort,
    });
    return { status: 'success', data: items };
  });

  app.operation('getReport', async (request, reply) => {
    const [{ start, end, ...filters }, now] = [request.query, nowSeconds()];
    const weekBefore = end === undefined ? '-7d' : isoTime(Math.max(parseSpan(end, now, 'end').last + 1 - WEEK, 0));
    const { period, condition } = periodOf({ ...filters, start: start ?? weekBefore, end }, 'A report', true);
    const context = await contextOf(request);
    const facts = await request.reader.ask('periodReport', { condition, period, allowList });
    const written = Object.entries(filters).flatMap(([name, values]) =>
      [values].flat().map((value) => `${name}=${value}`),
    );
    return wholeBody(reply, MARKDOWN_TYPE, periodReport(facts, period, written.join(' & '), now, context));
  });

  app.operation('getSessionReport', async (request, reply) => {
    const { session } = request.params;
    const context = await contextOf(request);
    const facts = await request.reader.ask('sessionReport', { session: cleanText(session), allowList });
    return wholeBody(reply, MARKDOWN_TYPE, sessionReport(facts ?? notFound('session', 'identifier', session), context));
  });
}
