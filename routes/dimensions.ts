import type { FastifyInstance } from 'fastify';
import { InputError } from '../domain/errors.js';
import { DIMENSIONS, type Dimension } from '../domain/query/dimensions.js';
import type { ItemsQuery } from '../domain/query/question.js';
import { parseValue } from '../domain/query/values.js';
import { allOfBatches, metricsOfSort, type Item, type Value } from '../domain/records.js';
import { OPERATIONS } from '../openapi/generated/schemas.js';
import { operationAt, type OperationAt, type Query } from '../openapi/operations.js';
import { decodeLeniently } from '../plugins/app/http/url.js';
import {
  described,
  describerOf,
  figuresOf,
  itemsAsCsv,
  networkNamer,
  withSamples,
  type NetworkNames,
} from './items.js';
import { conditionOf, fieldOfDimension, notFound, periodOf, sortOf } from './selection.js';

type ListId = OperationAt<`/${Dimension['name']}`>;
type DetailId = OperationAt<`/${Dimension['name']}/{${Dimension['parameter']}}`>;

const COMPARED: (keyof Item)[] = ['previousAttacks', 'previousScans', 'change'];

/**
 * A site in a path may be percent-encoded twice: either all of it, or only its slashes, as in the specification's
 * example.
 */
function decodedSite(given: string): string {
  if (given.includes('://')) return given;
  return given.includes(':%2f%2f') ? given.replace(/%2f/gi, '/') : decodeLeniently(given);
}

/**
 * The one value that a request asks for, if any. On /protocols and /sensors the parameter is an ordinary simple filter
 * instead.
 */
function valueOf({ field, parameter }: Dimension, parameters: Record<string, unknown>): Value | undefined {
  const given = parameters[parameter];
  if (given === undefined || Array.isArray(given)) return undefined;
  return parseValue(field, field === 'malware_site' ? decodedSite(String(given)) : given, parameter);
}

function questionOf(dimension: Dimension, query: Query<ListId>): ItemsQuery {
  const { field } = dimension;
  const { top, new: isNew, 'min-attacks': minAttacks, 'max-attacks': maxAttacks } = query;
  const by = fieldOfDimension(query.by);
  const sort = sortOf<keyof Item>(query.sort);
  const compares = query.compare !== undefined;
  if (by === field) throw new InputError(`by must name another dimension than ${dimension.name}, which is listed.`);
  if ((minAttacks ?? 0) > (maxAttacks ?? Infinity))
    throw new InputError('min-attacks must not be more than max-attacks.');
  if (sort && COMPARED.includes(sort.field) && !compares)
    throw new InputError(`sort=${sort.field} needs compare=previous.`);
  const other = DIMENSIONS.find((one) => one.field === sort?.field && one.field !== field && one.field !== by);
  if (other) throw new InputError(`sort=${other.field} needs by=${other.name}.`);

  const metrics = [...new Set([...(query.metrics ?? []), ...metricsOfSort(sort)])];
  const selection =
    compares || isNew ? periodOf(query, compares ? 'compare' : 'new', compares) : { condition: conditionOf(query) };
  return {
    field,
    value: valueOf(dimension, query),
    metrics,
    top,
    sort,
    by,
    compares,
    isNew,
    minAttacks,
    maxAttacks,
    ...selection,
  };
}

function addDimension(app: FastifyInstance, dimension: Dimension, { networkNames }: NetworkNames): void {
  const { name, parameter, field } = dimension;
  const listId = operationAt(`/${name}`) as ListId;
  /** The fields that this dimension's items always have: the value, its counts, and any description. */
  const ownFields: string[] = OPERATIONS[listId].response.properties.data.items.required!;

  app.operation(listId, async ({ reader, query }, reply) => {
    const question = questionOf(dimension, query);
    const include: string[] = ('include' in query && query.include) || [];
    const [isNamed, isSampled] = [include.includes('as_name'), include.includes('sample')];
    const describe = await (isNamed ? networkNamer(field, networkNames) : describerOf(reader, field));
    const counted = described(await reader.ask('items', question), describe);
    const items = isSampled ? await withSamples(reader, counted) : counted;
    if (query.format === 'json') return { status: 'success', data: items };
    const { by, metrics, compares } = question;
    const names = [
      field,
      ...(by ? [by] : []),
      ...figuresOf(metrics),
      ...(compares ? COMPARED : []),
      ...ownFields,
      ...(isNamed ? ['as_name'] : []),
      ...(isSampled ? ['malware_kind', 'malware_size'] : []),
    ];
    return itemsAsCsv(reply, name, names, items, query.escape);
  });

  app.operation(operationAt(`/${name}/{${parameter}}`) as DetailId, async ({ reader, params, query }) => {
    const value = valueOf(dimension, params)!;
    const describe = await describerOf(reader, field);
    const items = await reader.ask('items', {
      field,
      value,
      condition: conditionOf(query),
      metrics: query.metrics ?? [],
    });
    const [item] = await allOfBatches(described(items, describe));
    return { status: 'success', data: item ?? notFound('matching session', parameter, value) };
  });
}

export async function dimensions(app: FastifyInstance, options: NetworkNames): Promise<void> {
  for (const dimension of DIMENSIONS) addDimension(app, dimension, options);
}
