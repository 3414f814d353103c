// Work on many stored sessions goes in short transactions, so that imports and requests get their turn.
import { selectRows, type Row } from '../schema/tables.js';
import { sql, type Fragment, type Run } from '../sql.js';
import type { Sweep } from '../write/transaction.js';

export const SESSIONS_A_STEP = 2000;
const EVENTS_A_STEP = 20_000;
const IDS_A_STEP = 100_000;

export interface Step {
  rows: Row<'sessions'>[];
  /** The sweep's `after`, once these rows are dealt with. */
  reached: number;
}

/** A sweep's next sessions that satisfy a condition on `sessions`: as many as one transaction should take. */
export async function nextStep(run: Run, { after, last }: Sweep, condition: Fragment): Promise<Step> {
  const end = Math.min(last, after + IDS_A_STEP);
  const found = await run<Row<'sessions'>>(sql`
    ${selectRows('sessions')} where id > ${after}::int8 and id <= ${end}::int8 and ${condition}
    order by sessions.id limit ${SESSIONS_A_STEP}`);
  let events = 0;
  const rows = found.filter((row, place) => (events += row.event_count) <= EVENTS_A_STEP || place === 0);
  const isAll = rows.length === found.length && found.length < SESSIONS_A_STEP;
  return { rows, reached: isAll ? end : rows.at(-1)!.id };
}
