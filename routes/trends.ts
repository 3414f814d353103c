import type { FastifyInstance } from 'fastify';
import { InputError } from '../domain/errors.js';
import { allOf, between } from '../domain/query/condition.js';
import type { DistributionQuery } from '../domain/query/question.js';
import { parseValue } from '../domain/query/values.js';
import { figuresOf, itemsAsCsv } from './items.js';
import { conditionOf, fieldOfDimension, notFound, periodOf } from './selection.js';

const FIGURES_OF_ITEMS = ['sessions', 'days', 'sensors'];

export async function trends(app: FastifyInstance): Promise<void> {
  app.operation('getTimeseries', async ({ reader, query }, reply) => {
    const { interval, top, metrics = [] } = query;
    const by = fieldOfDimension(query.by);
    if (top !== undefined && by === undefined)
      throw new InputError('top needs by: it keeps the largest of its values.');
    const filled = query.fill && periodOf(query, 'fill', true);
    if (filled && filled.period.first < 0) throw new InputError('With fill, start must not be before 1970.');
    const condition = filled
      ? allOf([filled.condition, between(filled.period.first, filled.period.last)])
      : conditionOf(query);
    const items = await reader.ask('series', { interval, condition, metrics, by, top, fill: filled?.period });
    if (query.format === 'json') return { status: 'success', data: items };
    return itemsAsCsv(reply, 'timeseries', ['time', ...(by ? [by] : []), ...figuresOf(metrics)], items, query.escape);
  });

  app.operation('getDistribution', async ({ reader, query }) => {
    const { field } = query;
    const per = fieldOfDimension(query.per);
    if (!per && FIGURES_OF_ITEMS.includes(field))
      throw new InputError(`field=${field} needs per, the dimension whose items to measure.`);
    if (per && !FIGURES_OF_ITEMS.includes(field))
      throw new InputError(`With per, field must be one of ${FIGURES_OF_ITEMS.join(', ')}.`);
    const question = { per, field, condition: conditionOf(query) } as DistributionQuery;
    return { status: 'success', data: await reader.ask('distribution', question) };
  });

  app.operation('listRelatedAddresses', async ({ reader, params: { ip }, query }) => {
    const address = String(parseValue('src_ip', ip, 'ip'));
    const related = await reader.ask('related', { address, top: query.top, condition: conditionOf(query) });
    return { status: 'success', data: related ?? notFound('matching session', 'ip', ip) };
  });
}
