// A pruned session stays out when its log is read again. What is remembered of it holds no address.
import type { Row } from '../schema/tables.js';
import { sql, type Run } from '../sql.js';

/** To be called while the sessions are still stored. */
export async function rememberPruned(run: Run, rows: Row<'sessions'>[]): Promise<void> {
  await run(sql`
    insert into pruned_sessions (first_time, last_time, logged_session, logged_sensor)
    select started_at * 1000000, (select coalesce(max(last_time), 0) from packs where session_id = sessions.id),
      coalesce(logged_session, session), logged_sensor
    from sessions where id = any(${rows.map((row) => row.id)}::int8[])
    on conflict do nothing`);
}
