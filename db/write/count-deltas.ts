import { COUNTED_FIELDS } from '../../domain/query/dimensions.js';
import { FIELDS, type RecordKind } from '../../domain/query/fields.js';
import type { Value } from '../../domain/records.js';
import { givenRows, type Row } from '../schema/tables.js';
import { CODES } from '../schema/terms.js';
import { sql, type Fragment } from '../sql.js';
import type { StoredSession } from './stored-session.js';
import type { TraitSet } from './traits.js';

type Delta = Row<'terms'>;
type Columns<Rows> = [column: keyof Rows, code: number][];

function columnsOf<Rows>(record: RecordKind): Columns<Rows> {
  const fields = COUNTED_FIELDS.filter((field) => FIELDS[field].record === record);
  return fields.map((field) => [field as keyof Rows, CODES[field]]);
}

const SESSION_COLUMNS = columnsOf<Row<'sessions'>>('session');
export const ATTEMPT_COLUMNS = columnsOf<Row<'attempts'>>('attempt');
export const MALWARE_COLUMNS = columnsOf<Row<'malware'>>('malware');

/**
 * Adds up how one transaction changes the counts in `terms`: each session's old values are counted out, and its new
 * ones in. A null is no value, and is not counted.
 */
export class CountDeltas {
  /** By dimension code, then by key. */
  readonly #deltas = Array.from({ length: Math.max(...Object.values(CODES)) + 1 }, () => new Map<Value, Delta>());
  /** Many sessions share a set of traits, so its members are looked up once. */
  readonly #ofTraits = new Map<TraitSet, Delta[]>();

  #of(dimension: number, value: Value): Delta {
    const byKey = this.#deltas[dimension]!;
    let delta = byKey.get(value);
    if (!delta) {
      delta = { dimension, key: String(value), attacks: 0, scans: 0, attempts: 0, malware: 0 };
      byKey.set(value, delta);
    }
    return delta;
  }

  #countRecords<Rows>(list: 'attempts' | 'malware', rows: Rows[], columns: Columns<Rows>, sign: number): void {
    const counted = rows.length > 1 ? new Set<Delta>() : undefined;
    for (const record of rows) {
      for (const [column, code] of columns) {
        const key = record[column] as string | null;
        if (key === null) continue;
        const delta = this.#of(code, key);
        delta[list] += sign;
        // A session counts once for a value, however many of its records have it. Only attacks have attempts or files.
        if (!counted?.has(delta)) delta.attacks += sign;
        counted?.add(delta);
      }
    }
  }

  count({ row, attempts, malware, facts, traits }: StoredSession, sign: 1 | -1): void {
    const type = row.traffic_type === 'attack' ? 'attacks' : 'scans';
    for (const [column, code] of SESSION_COLUMNS) {
      const value = row[column] as Value | null;
      if (value === null) continue;
      const delta = this.#of(code, value);
      delta[type] += sign;
      delta.attempts += sign * row.attempt_count;
      delta.malware += sign * row.malware_count;
    }
    this.#countRecords('attempts', attempts, ATTEMPT_COLUMNS, sign);
    this.#countRecords('malware', malware, MALWARE_COLUMNS, sign);
    for (const fact of facts) this.#of(fact.dimension, fact.key)[type] += sign;
    let ofTraits = this.#ofTraits.get(traits);
    if (!ofTraits)
      this.#ofTraits.set(traits, (ofTraits = traits.map(({ dimension, key }) => this.#of(dimension, key))));
    for (const delta of ofTraits) delta[type] += sign;
  }

  /** The changes to write, without those that have cancelled out. */
  rows(): Delta[] {
    return this.#deltas.flatMap((byKey) =>
      [...byKey.values()].filter((delta) => delta.attacks || delta.scans || delta.attempts || delta.malware),
    );
  }
}

/** Applies the changes to `terms`. A term that no session has any more is deleted. */
export const addCounts = (deltas: readonly Delta[]): Fragment => sql`
  merge into terms t using (${givenRows('terms', deltas)}) given on t.dimension = given.dimension and t.key = given.key
  when matched and t.attacks + t.scans + given.attacks + given.scans <= 0 then delete
  when matched then update set attacks = t.attacks + given.attacks, scans = t.scans + given.scans,
    attempts = t.attempts + given.attempts, malware = t.malware + given.malware
  when not matched and given.attacks + given.scans > 0 then insert (dimension, key, attacks, scans, attempts, malware)
    values (given.dimension, given.key, given.attacks, given.scans, given.attempts, given.malware)`;
