import type { FastifyInstance } from 'fastify';
import type { Reader } from '../db/reader.js';
import type { FeedQuery } from '../domain/feeds/questions.js';
import { InputError } from '../domain/errors.js';
import type { AllowList, Indicator } from '../domain/feeds/indicators.js';
import { parseTime, SECONDS_A_DAY } from '../domain/time.js';
import type { Query } from '../openapi/operations.js';
import { JSON_TYPE } from '../plugins/app/errors.js';
import { textPayload, wholePayload } from '../plugins/app/http/payload.js';
import { eventUuid, mispEvent, mispHashes, mispManifest } from './formats/misp.js';
import type { Publisher } from './formats/publisher.js';
import { STIX_TYPE, stixBundle } from './formats/stix.js';
import { conditionOf, notFound, nowSeconds } from './selection.js';

const RECENT_DAYS = 7;
const MISP_DAYS = 30;

function feedQueryOf(query: Query<'getBlocklist'>, allowList: AllowList): FeedQuery {
  const { start = `-${RECENT_DAYS}d`, end = '' } = query;
  const now = nowSeconds();
  if (query.start === undefined && (parseTime(end, now)?.last ?? now) < now - RECENT_DAYS * SECONDS_A_DAY) {
    throw new InputError(`end is before ${start}, where a feed starts by default: give start too.`);
  }
  return { condition: conditionOf({ ...query, start }), minAttacks: query['min-attacks'], allowList };
}

/** In days since 1970, up to today. */
function mispDays(): number[] {
  const today = Math.floor(nowSeconds() / SECONDS_A_DAY);
  return Array.from({ length: MISP_DAYS }, (_, age) => today - age);
}

function* lines(indicators: Indicator[]): Iterable<string> {
  for (const { value } of indicators) yield `${value}\n`;
}

export async function feeds(
  app: FastifyInstance,
  { feedAllowList, generated }: { feedAllowList: AllowList; generated: boolean },
): Promise<void> {
  const publisherOf = async (reader: Reader): Promise<Publisher> => ({
    identity: await reader.ask('feedIdentity', {}),
    generated,
  });

  app.operation('getBlocklist', async ({ reader, query }, reply) => {
    const attackers = await reader.ask('attackers', feedQueryOf(query, feedAllowList));
    return textPayload(reply, 'text/plain; charset=utf-8', lines(attackers));
  });

  app.operation('getStixBundle', async ({ reader, query }, reply) => {
    const indicators = await reader.ask('datedIndicators', feedQueryOf(query, feedAllowList));
    return textPayload(reply, STIX_TYPE, stixBundle(await publisherOf(reader), indicators));
  });

  app.operation('getMispManifest', async ({ reader }, reply) => {
    const days = await reader.ask('feedDays', { days: mispDays() });
    return wholePayload(reply, JSON_TYPE, mispManifest(await publisherOf(reader), days));
  });

  app.operation('getMispHashes', async ({ reader }, reply) => {
    const days = await reader.ask('filledFeedDays', { days: mispDays(), allowList: feedAllowList });
    return textPayload(reply, 'text/csv; charset=utf-8', mispHashes(await publisherOf(reader), days));
  });

  app.operation('getMispEvent', async ({ reader, params: { uuid } }, reply) => {
    const publisher = await publisherOf(reader);
    const day = mispDays().find((one) => eventUuid(publisher, one) === uuid.toLowerCase());
    const [filled] = await reader.ask('filledFeedDays', {
      days: [day ?? notFound('event of the manifest', 'uuid', uuid)],
      allowList: feedAllowList,
    });
    return textPayload(reply, JSON_TYPE, mispEvent(publisher, filled!));
  });
}
