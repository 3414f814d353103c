// A session's tags, techniques and event types are one set, which it shares with many others and names by hash.
import { hash } from 'node:crypto';
import { TRAIT_FIELDS, type TraitField } from '../../domain/query/fields.js';
import { givenRows, selectRows, type Row } from '../schema/tables.js';
import { CODES } from '../schema/terms.js';
import { sql, type Fragment, type Run } from '../sql.js';

/** All its rows have the same hash. */
export type TraitSet = readonly Row<'traits'>[];

/** Of a session that the upgrade has not reached. */
export const NO_TRAITS: TraitSet = [];

/** Makes the sets of one transaction, each once. */
export class TraitSets {
  readonly #sets = new Map<string, TraitSet>();

  constructor(private readonly keyOf: (text: string) => string) {}

  /** Each list is sorted. Stored text never holds a NUL, so the joined lists name the set. */
  of(values: Record<TraitField, readonly string[]>): TraitSet {
    const name = `${values.tag.join('\0')}\0\0${values.technique.join('\0')}\0\0${values.event_type.join('\0')}`;
    let set = this.#sets.get(name);
    if (!set) {
      const digest = hash('sha256', name).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
      set = TRAIT_FIELDS.flatMap((field) =>
        values[field].map((value) => ({ hash: digest, dimension: CODES[field], key: this.keyOf(value) })),
      );
      this.#sets.set(name, set);
    }
    return set;
  }

  *statements(): Iterable<Fragment> {
    const rows = [...this.#sets.values()].flat();
    if (rows.length > 0) yield sql`insert into traits ${givenRows('traits', rows)} on conflict do nothing`;
  }
}

export async function loadTraitSets(run: Run, hashes: string[]): Promise<Map<string, TraitSet>> {
  const sets = new Map<string, Row<'traits'>[]>(hashes.map((digest) => [digest, []]));
  const rows = await run<Row<'traits'>>(sql`${selectRows('traits')} where hash = any(${[...sets.keys()]}::uuid[])`);
  for (const row of rows) sets.get(row.hash)!.push(row);
  return sets;
}
