import { DIMENSION_FIELDS } from '../../domain/query/dimensions.js';
import { SECONDS_A_DAY } from '../../domain/time.js';
import { givenRows, type Row } from '../schema/tables.js';
import { CODES, isCountedByDay } from '../schema/terms.js';
import { sql, type Fragment } from '../sql.js';
import { CountDeltas } from './count-deltas.js';
import type { StoredSession } from './stored-session.js';

const DAILY_CODES = new Set<number>(DIMENSION_FIELDS.filter(isCountedByDay).map((field) => CODES[field]));

export function addDailyCounts(counted: [session: StoredSession, sign: 1 | -1][]): Fragment {
  const days = new Map<number, CountDeltas>();
  for (const [session, sign] of counted) {
    const day = Math.floor(session.row.started_at / SECONDS_A_DAY);
    (days.get(day) ?? days.set(day, new CountDeltas()).get(day)!).count(session, sign);
  }
  const rows = [...days].flatMap(([day, deltas]): Row<'daily_counts'>[] =>
    deltas.rows().flatMap((delta) => (DAILY_CODES.has(delta.dimension) ? { ...delta, day } : [])),
  );
  return sql`
    merge into daily_counts d using (${givenRows('daily_counts', rows)}) given
    on d.dimension = given.dimension and d.day = given.day and d.key = given.key
    when matched and d.attacks + d.scans + given.attacks + given.scans <= 0 then delete
    when matched then update set attacks = d.attacks + given.attacks, scans = d.scans + given.scans
    when not matched and given.attacks + given.scans > 0 then insert (dimension, day, key, attacks, scans)
      values (given.dimension, given.day, given.key, given.attacks, given.scans)`;
}
