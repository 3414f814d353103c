// All that writes and upkeep tell PostgreSQL's planner. A store grows faster than its statistics are renewed.
import { sql, type Connection, type Fragment } from '../sql.js';

/**
 * For the rest of a transaction. Most writes look rows up by `keys`, where a scan of a whole table or index could only
 * come from stale statistics. Recounts and clean-ups do read whole `tables`.
 */
export async function planFor(connection: Connection, work: 'keys' | 'tables'): Promise<void> {
  const scans = work === 'tables' ? 'on' : 'off';
  await connection`
    select set_config('enable_seqscan', ${scans}, true), set_config('enable_hashjoin', ${scans}, true),
      set_config('enable_mergejoin', ${scans}, true), set_config('plan_cache_mode', 'force_custom_plan', true),
      set_config('jit', 'off', true), set_config('work_mem', '64MB', true)`;
}

/** Makes `… in (subquery)` a look-up in a hash table. As a join under `keys`, it would be a loop within a loop. */
export const asHashedTest = (membership: Fragment): Fragment => sql`(${membership}) is true`;
