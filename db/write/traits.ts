// A session's traits are its tags, techniques and event types. Many sessions have the same ones, so each set of them is
// stored once, and a session holds its hash.
import { TRAIT_FIELDS, type TraitField } from '../../domain/query/fields.js';
import { givenRows, selectRows, type Row } from '../schema/tables.js';
import { CODES, uuidOf } from '../schema/terms.js';
import { sql, type Fragment, type Run } from '../sql.js';

/** The rows of one set, which all have the set's hash. */
export type TraitSet = readonly Row<'traits'>[];

/** The traits of a session from the first release, until the upgrade has reached it. */
export const NO_TRAITS: TraitSet = [];

/** Collects the sets that one transaction needs, and stores those that are new. */
export class TraitSets {
  readonly #sets = new Map<string, TraitSet>();

  constructor(private readonly keyOf: (text: string) => string) {}

  /** Each list must be sorted. Stored text never holds a NUL, so the lists joined by NULs identify the set. */
  of(values: Record<TraitField, readonly string[]>): TraitSet {
    const name = TRAIT_FIELDS.map((field) => values[field].join('\0')).join('\0\0');
    let set = this.#sets.get(name);
    if (!set) {
      const digest = uuidOf(name);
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
