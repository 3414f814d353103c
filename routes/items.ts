// Shared by the routes that return items, the rows of top lists and series: adds descriptions to items, and writes them
// as CSV.
import type { FastifyReply } from 'fastify';
import type { Reader } from '../db/reader.js';
import type { CountedField } from '../domain/query/dimensions.js';
import { FIGURES_OF_METRIC, type Batches, type Item, type ItemDetails, type Metric } from '../domain/records.js';
import { tacticsOf, techniqueName } from '../domain/tags/techniques.js';
import { textBody, type ReplyBody } from '../plugins/app/http/reply-body.js';
import { CSV_TYPE, csvPieces } from './formats/csv.js';

/** The names of an item's figures with these metrics, always in the same order. */
export const figuresOf = (metrics: readonly Metric[]): string[] => [
  'numberAttacks',
  'numberScans',
  ...(Object.keys(FIGURES_OF_METRIC) as Metric[])
    .filter((metric) => metrics.includes(metric))
    .flatMap((metric) => FIGURES_OF_METRIC[metric]),
];

/** For a tag whose rule was removed after its sessions were counted. */
const NO_MEANING: ItemDetails = { kind: 'behaviour', description: '', techniques: [] };

export type Describe = (item: Item) => ItemDetails;

/** Makes the function that describes a tag or a technique. Other dimensions have no descriptions. */
export async function describerOf(reader: Reader, field: CountedField): Promise<Describe | undefined> {
  if (field === 'technique') {
    return ({ technique }) => ({ name: techniqueName(String(technique)), tactics: tacticsOf(String(technique)) });
  }
  if (field !== 'tag') return undefined;
  const meaningOf = await reader.ask('tagMeanings', {});
  return (item) => meaningOf(String(item.tag)) ?? NO_MEANING;
}

export interface NetworkNames {
  networkNames?(): Promise<ReadonlyMap<number, string>>;
}

/** Makes the function that names the network of an ASN. */
export async function networkNamer(field: CountedField, networkNames: NetworkNames['networkNames']): Promise<Describe> {
  const names = await networkNames?.();
  return (item) => ({ as_name: names?.get(Number(item[field])) ?? '' });
}

/** Adds descriptions to the items, in place: at once for an array, and as they arrive for batches. */
export function described(items: Batches<Item>, describe: Describe | undefined): Batches<Item> {
  if (!describe) return items;
  const add = (batch: Item[]): Item[] => batch.map((item) => Object.assign(item, describe(item)));
  async function* batches(lazy: AsyncIterable<Item[]>): AsyncIterable<Item[]> {
    for await (const batch of lazy) yield add(batch);
  }
  return Array.isArray(items) ? add(items) : batches(items);
}

/** Adds the kind and size of each file that has a sample to the items of `malware_hash`, in place. */
export async function withSamples(reader: Reader, items: Batches<Item>): Promise<Batches<Item>> {
  async function add(batch: Item[]): Promise<Item[]> {
    const outlines = await reader.ask('sampleOutlines', { hashes: batch.map((item) => String(item.malware_hash)) });
    return batch.map((item) => Object.assign(item, outlines.get(String(item.malware_hash))));
  }
  async function* batches(lazy: AsyncIterable<Item[]>): AsyncIterable<Item[]> {
    for await (const batch of lazy) yield add(batch);
  }
  return Array.isArray(items) ? add(items) : batches(items);
}

export function itemsAsCsv(
  reply: FastifyReply,
  name: string,
  names: string[],
  items: Batches<Item>,
  escape: 'formulas' | 'none',
): Promise<ReplyBody> {
  const columns = [...new Set(names)].map((one) => ({ name: one, isFigure: /^(?:number|previous|change$)/.test(one) }));
  reply.header('content-disposition', `attachment; filename="${name}.csv"`);
  return textBody(reply, CSV_TYPE, csvPieces(columns, items, escape));
}
