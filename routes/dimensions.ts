import type { FastifyInstance } from 'fastify';
import { findItem, listItems } from '../db/read/items.js';
import { DIMENSIONS, type Dimension } from '../domain/query/dimensions.js';
import type { Item, Metric, Value } from '../domain/records.js';
import { parseValue } from '../domain/query/values.js';
import { operationAt, type Body } from '../openapi/operations.js';
import { conditionOf, notFound, sortOf } from './selection.js';

// All dimensions have the same two operations but for the key field, so one of them lends its types to the rest.
type List = 'listOriginCountries';
type Detail = 'getOriginCountry';

const METRIC_OF: Partial<Record<keyof Item, Metric>> = {
  numberIps: 'ips',
  numberRecords: 'records',
  firstSeen: 'seen',
  lastSeen: 'seen',
};

/** Undefined where a request names no value, or names it through the simple filter, as on /protocols. */
function valueOf({ field, parameter }: Dimension, parameters: Record<string, unknown>): Value | undefined {
  const given = parameters[parameter];
  if (given === undefined || Array.isArray(given)) return undefined;
  // Clients encode the slashes of a site twice.
  return parseValue(field, field === 'malware_site' ? String(given).replace(/%2f/gi, '/') : given, parameter);
}

function addDimension(app: FastifyInstance, dimension: Dimension): void {
  const { name, parameter, field } = dimension;

  app.operation(operationAt(`/${name}`) as List, async ({ reader, query }) => {
    const sort = sortOf<keyof Item>(query.sort);
    const sortedMetric = sort && METRIC_OF[sort.field];
    const metrics = [...new Set([...(query.metrics ?? []), ...(sortedMetric ? [sortedMetric] : [])])];
    const wanted = { field, condition: conditionOf(query), metrics };
    const value = valueOf(dimension, query);
    const items =
      value === undefined
        ? await listItems(reader, { ...wanted, top: query.top, sort })
        : [await findItem(reader, { ...wanted, value })].filter((item) => item !== undefined);
    return { status: 'success', data: items as Body<List>['data'] };
  });

  app.operation(operationAt(`/${name}/{${parameter}}`) as Detail, async ({ reader, params, query }) => {
    const value = valueOf(dimension, params)!;
    const item = await findItem(reader, { field, value, condition: conditionOf(query), metrics: query.metrics ?? [] });
    return {
      status: 'success',
      data: (item ?? notFound('matching session', parameter, value)) as Body<Detail>['data'],
    };
  });
}

export async function dimensions(app: FastifyInstance): Promise<void> {
  for (const dimension of DIMENSIONS) addDimension(app, dimension);
}
