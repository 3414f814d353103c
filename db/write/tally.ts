import { DIMENSION_FIELDS, type DimensionField } from '../../domain/query/dimensions.js';
import { FIELDS } from '../../domain/query/fields.js';
import { INDICATOR_FIELDS } from '../../domain/feeds/indicators.js';
import type { Value } from '../../domain/records.js';
import { SECONDS_A_DAY } from '../../domain/time.js';
import type { Fragment } from '../sql.js';
import { CODES, isCountedByDay, isHashed } from '../schema/terms.js';
import { touchDays } from './feed-days.js';
import type { StoredSession } from './stored-session.js';
import { addCounts, type Row } from '../schema/tables.js';

/** `days` holds the same by day, for the dimensions that are counted so or that feeds list. */
type Difference = Row<'terms'> & { days: Row<'daily_counts'>[] | undefined };

function fieldsOf<Rows>(record: string): [field: keyof Rows & DimensionField, code: number][] {
  const fields = DIMENSION_FIELDS.filter((field) => FIELDS[field].record === record);
  return fields.map((field) => [field as keyof Rows & DimensionField, CODES[field]]);
}

const SESSION_FIELDS = fieldsOf<Row<'sessions'>>('session');
const ATTEMPT_FIELDS = fieldsOf<Row<'attempts'>>('attempt');
const MALWARE_FIELDS = fieldsOf<Row<'malware'>>('malware');
const DAILY_CODES = new Set<number>(DIMENSION_FIELDS.filter(isCountedByDay).map((field) => CODES[field]));
const INDICATOR_CODES = new Set<number>(INDICATOR_FIELDS.map((field) => CODES[field]));

function countSession(difference: Difference, day: number, attacks: number, scans: number): void {
  difference.attacks += attacks;
  difference.scans += scans;
  const { dimension, key, days } = difference;
  if (!days) return;
  // Logs are mostly in time order, so the search ends at once.
  for (let place = days.length - 1; place >= 0; place -= 1) {
    const daily = days[place]!;
    if (daily.day !== day) continue;
    daily.attacks += attacks;
    daily.scans += scans;
    return;
  }
  days.push({ dimension, day, key, attacks, scans });
}

/** How one transaction changes the stored counts: each session's old contribution out, and its new one in. */
export class Tally {
  /** By dimension code, then by key. */
  readonly #differences = Array.from({ length: DIMENSION_FIELDS.length + 1 }, () => new Map<Value, Difference>());

  #of(dimension: number, value: Value): Difference {
    const byKey = this.#differences[dimension]!;
    let difference = byKey.get(value);
    if (!difference) {
      const days = DAILY_CODES.has(dimension) || INDICATOR_CODES.has(dimension) ? [] : undefined;
      difference = {
        dimension,
        key: String(value),
        long_text: null,
        attacks: 0,
        scans: 0,
        attempts: 0,
        malware: 0,
        days,
      };
      byKey.set(value, difference);
    }
    return difference;
  }

  #countRecords<Rows>(
    list: 'attempts' | 'malware',
    rows: Rows[],
    fields: [keyof Rows, number][],
    day: number,
    sign: number,
  ): void {
    const counted = rows.length > 1 ? new Set<Difference>() : undefined;
    for (const record of rows) {
      for (const [field, code] of fields) {
        const difference = this.#of(code, record[field] as string);
        difference[list] += sign;
        // Only attacks have records.
        if (!counted?.has(difference)) countSession(difference, day, sign, 0);
        counted?.add(difference);
      }
    }
  }

  count({ row, attempts, malware, facts }: StoredSession, sign: 1 | -1): void {
    const day = Math.floor(row.started_at / SECONDS_A_DAY);
    const attacks = row.traffic_type === 'attack' ? sign : 0;
    const scans = sign - attacks;
    for (const [field, code] of SESSION_FIELDS) {
      const difference = this.#of(code, row[field]);
      countSession(difference, day, attacks, scans);
      difference.attempts += sign * row.attempt_count;
      difference.malware += sign * row.malware_count;
    }
    this.#countRecords('attempts', attempts, ATTEMPT_FIELDS, day, sign);
    this.#countRecords('malware', malware, MALWARE_FIELDS, day, sign);
    for (const fact of facts) countSession(this.#of(fact.dimension, fact.key), day, attacks, scans);
  }

  *statements(longTexts: ReadonlyMap<string, string>): Iterable<Fragment> {
    const terms: Row<'terms'>[] = [];
    const daily: Row<'daily_counts'>[] = [];
    const feedDays = new Set<number>();
    for (const byKey of this.#differences) {
      for (const term of byKey.values()) {
        if (isHashed(term.key)) term.long_text = longTexts.get(term.key) ?? null;
        if (term.attacks || term.scans || term.attempts || term.malware) terms.push(term);
        for (const row of term.days ?? []) {
          if ((row.attacks || row.scans) && DAILY_CODES.has(row.dimension)) daily.push(row);
          if (row.attacks && INDICATOR_CODES.has(row.dimension)) feedDays.add(row.day);
        }
      }
    }
    if (terms.length > 0) yield addCounts('terms', terms);
    if (daily.length > 0) yield addCounts('daily_counts', daily);
    if (feedDays.size > 0) yield touchDays([...feedDays]);
  }
}
