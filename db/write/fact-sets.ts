// Most sessions have the same facts as many others, so each set of facts is stored once, under a number above any
// session's id. A session's `shared_facts` is that number, or 0 if it has no facts. A set is deleted with the last
// session that has it.
//
// A long session's facts change too often to be shared. Its `shared_facts` is null, and its facts are stored under its
// own id. So are those of a session from an earlier release, until the upgrade reaches it.
import { LONGEST_MAP_KEY } from '../../domain/text.js';
import { insertRows, type Row } from '../schema/tables.js';
import { uuidOf } from '../schema/terms.js';
import { sql, type Fragment, type Run } from '../sql.js';
import type { StoreState } from './transaction.js';

export type StoredFact = Omit<Row<'facts'>, 'fact_set'>;

export const NO_FACTS = 0;

export const factSetOf = (row: Row<'sessions'>): number => row.shared_facts ?? row.id;

export const inSet = (fact_set: number, facts: readonly StoredFact[]): Row<'facts'>[] =>
  facts.map(({ dimension, key, detail }) => ({ fact_set, dimension, key, detail }));

/** Stored text never holds a NUL, so the joined facts identify the set. */
const nameOf = (facts: readonly StoredFact[]): string =>
  facts
    .map(({ dimension, key, detail }) => `${dimension}\0${key}\0${detail ?? ''}`)
    .sort()
    .join('\0');

/** Collects which sessions take and leave shared sets in one transaction, and keeps each set's count of sessions. */
export class SharedFacts {
  readonly #taken = new Map<string, { facts: readonly StoredFact[]; rows: Row<'sessions'>[] }>();
  /** Most sessions repeat a set, whose hash is then not worked out again. */
  readonly #hashes = new Map<string, string>();
  /** How many sessions have left each set. */
  readonly #left = new Map<number, number>();

  constructor(private readonly state: StoreState) {}

  /** The row gets its set's number only when `statements` has looked it up. */
  take(row: Row<'sessions'>, facts: readonly StoredFact[]): void {
    if (facts.length === 0) return;
    const name = nameOf(facts);
    let hash = name.length <= LONGEST_MAP_KEY ? this.#hashes.get(name) : uuidOf(name);
    if (hash === undefined) this.#hashes.set(name, (hash = uuidOf(name)));
    (this.#taken.get(hash) ?? this.#taken.set(hash, { facts, rows: [] }).get(hash)!).rows.push(row);
  }

  leave(id: number): void {
    if (id !== NO_FACTS) this.#left.set(id, (this.#left.get(id) ?? 0) + 1);
  }

  async statements(run: Run): Promise<Fragment[]> {
    if (this.#taken.size + this.#left.size === 0) return [];
    const stored = await run<Row<'fact_sets'>>(sql`
      select id::float8, sessions::float8, hash from fact_sets
      where hash = any(${[...this.#taken.keys()]}::uuid[]) or id = any(${[...this.#left.keys()]}::int8[])`);
    const ids = new Map(stored.map(({ hash, id }) => [hash, id]));
    const added: Row<'fact_sets'>[] = [];
    for (const [hash, { rows }] of this.#taken) {
      const id = ids.get(hash) ?? (this.state.last_fact_set += 1);
      if (!ids.has(hash)) added.push({ id, sessions: rows.length, hash });
      for (const row of rows) row.shared_facts = id;
    }
    const changed = stored.flatMap(({ id, hash, sessions }) => {
      const gain = (this.#taken.get(hash)?.rows.length ?? 0) - (this.#left.get(id) ?? 0);
      return gain === 0 ? [] : [{ id, sessions: sessions + gain }];
    });
    const kept = changed.filter(({ sessions }) => sessions > 0);
    const unused = changed.filter(({ sessions }) => sessions <= 0).map(({ id }) => id);

    const statements: Fragment[] = [];
    if (added.length > 0) {
      const facts = added.flatMap(({ id, hash }) => inSet(id, this.#taken.get(hash)!.facts));
      statements.push(insertRows('fact_sets', added), insertRows('facts', facts));
    }
    if (kept.length > 0) {
      statements.push(sql`update fact_sets set sessions = given.sessions
        from unnest(${kept.map(({ id }) => id)}::int8[], ${kept.map(({ sessions }) => sessions)}::int8[]) as given (id, sessions)
        where fact_sets.id = given.id`);
    }
    if (unused.length > 0) {
      statements.push(sql`with sets as (delete from fact_sets where id = any(${unused}::int8[]))
        delete from facts where fact_set = any(${unused}::int8[])`);
    }
    return statements;
  }
}
