import type { FastifyInstance } from 'fastify';
import { InputError } from '../domain/errors.js';
import { DIMENSIONS, type DimensionField } from '../domain/query/dimensions.js';
import type { SummaryList, SummaryQuery } from '../domain/query/question.js';
import type { Item } from '../domain/records.js';
import { nearestName, quoted } from '../domain/text.js';
import type { Query } from '../openapi/operations.js';
import { described, describerOf, networkNamer, withSamples, type NetworkNames } from './items.js';
import { conditionOf, fieldOfDimension, periodOf } from './selection.js';

/** A summary counts once against the rate limit, so these bound its work. The contract states them too. */
const MOST_LISTS = 16;
const MOST_ITEMS = 2000;

const KINDS = ['lists', 'rising', 'new'] as const;

/** Parses entries such as `origin-ips` and `origin-ips:100`. */
function listsOf(query: Query<'getSummary'>, parameter: (typeof KINDS)[number]): SummaryList[] {
  const fields = new Set<DimensionField>();
  return (query[parameter] ?? []).map((entry) => {
    const [name, top = query.top] = entry.split(':') as [string, string?];
    const field = fieldOfDimension(name);
    if (!field) {
      const nearest = nearestName(
        name,
        DIMENSIONS.map((dimension) => dimension.name),
      );
      throw new InputError(`${parameter} names ${quoted(name)}, which is no dimension. Did you mean "${nearest}"?`);
    }
    if (fields.has(field)) throw new InputError(`${parameter} names ${name} twice.`);
    fields.add(field);
    return { field, top: Number(top) };
  });
}

function questionOf(query: Query<'getSummary'>): SummaryQuery {
  const { start, end, interval, 'trend-start': trendStart = start, 'trend-end': trendEnd = end, ...filters } = query;
  const [lists, rising, newValues] = KINDS.map((kind) => listsOf(query, kind)) as [
    SummaryList[],
    SummaryList[],
    SummaryList[],
  ];
  const all = [...lists, ...rising, ...newValues];
  const items = all.reduce((sum, { top }) => sum + top, 0);
  if (all.length > MOST_LISTS) throw new InputError(`A summary has at most ${MOST_LISTS} lists, not ${all.length}.`);
  if (items > MOST_ITEMS)
    throw new InputError(`A summary's lists have at most ${MOST_ITEMS} items in all, not ${items}.`);

  function over(trends: SummaryList[], parameter: 'rising' | 'new'): SummaryQuery['rising'] {
    if (trends.length === 0) return [];
    if (trendStart === undefined)
      throw new InputError(`${parameter} needs start or trend-start, such as trend-start=-7d.`);
    const prefix = query['trend-start'] === undefined && query['trend-end'] === undefined ? '' : 'trend-';
    const { period } = periodOf({ start: trendStart, end: trendEnd }, parameter, parameter === 'rising', prefix);
    return trends.map((list) => ({ ...list, period }));
  }
  return {
    condition: conditionOf(filters),
    window: conditionOf({ start, end }),
    interval,
    lists,
    rising: over(rising, 'rising'),
    new: over(newValues, 'new'),
  };
}

export async function summary(app: FastifyInstance, { networkNames }: NetworkNames): Promise<void> {
  app.operation('getSummary', async ({ reader, query }) => {
    const data = await reader.ask('summary', questionOf(query));
    const lists = KINDS.flatMap((kind) => Object.entries(data[kind])) as [DimensionField, Item[]][];
    for (const [field, items] of lists) {
      const isNamed = query.include?.includes('as_name') && (field === 'src_asn' || field === 'dst_asn');
      described(items, await (isNamed ? networkNamer(field, networkNames) : describerOf(reader, field)));
      if (field === 'malware_hash' && query.include?.includes('sample')) await withSamples(reader, items);
    }
    return { status: 'success', data };
  });
}
