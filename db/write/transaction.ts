import type { Settings } from '../../domain/sensors/settings.js';
import type { Database } from '../engine/database.js';
import { runOn, sql, type Connection, type Fragment, type Run } from '../sql.js';
import { liftTimeLimits } from '../engine/time-limits.js';

/** Stored sessions above the id `after` may not follow the settings yet; `sensors` narrows that to these logged ones. */
export interface Republishing {
  after: number;
  sensors: string[] | null;
  /** Set by a repair that found long values without their text. */
  restoresTexts?: boolean;
}

/** The row that every write transaction locks first. What the work changes in it is saved with the rest. */
export interface StoreState {
  version: number;
  last_change: number;
  last_session_id: number;
  last_attempt_id: number;
  last_malware_id: number;
  settings: Settings;
  republishing: Republishing | null;
  /** The location databases that every session up to this change has been looked up in. */
  located: { fingerprint: string; change: number } | null;
}

export async function readState(run: Run, lock: Fragment = sql``): Promise<StoreState> {
  const [row] = await run<{ state: StoreState }>(sql`select to_jsonb(store) as state from store ${lock}`);
  return row!.state;
}

/** Notes that stored sessions must be folded again: those of these logged sensors, or all. */
export function requestRepublishing(state: StoreState, sensors: string[] | null): void {
  if (state.last_session_id === 0 || sensors?.length === 0) return;
  const pending = state.republishing ? state.republishing.sensors : [];
  state.republishing = {
    ...state.republishing,
    after: 0,
    sensors: pending && sensors && [...new Set([...pending, ...sensors])],
  };
}

/** Most writes look rows up by key, where a scan of a whole table or index would only come from stale statistics. */
export async function planFor(connection: Connection, work: 'keys' | 'tables'): Promise<void> {
  const scans = work === 'tables' ? 'on' : 'off';
  await connection`
    select set_config('enable_seqscan', ${scans}, true), set_config('enable_hashjoin', ${scans}, true),
      set_config('enable_mergejoin', ${scans}, true), set_config('plan_cache_mode', 'force_custom_plan', true),
      set_config('jit', 'off', true), set_config('work_mem', '64MB', true)`;
}

export async function inWriteTransaction<Result>(
  database: Database,
  work: (connection: Connection, state: StoreState) => Promise<Result>,
): Promise<Result> {
  const [result] = await database.sql.begin('isolation level read committed', async (connection) => {
    await Promise.all([liftTimeLimits(connection), planFor(connection, 'keys')]);
    const state = await readState(runOn(connection), sql`for update`);
    const before = JSON.stringify(state);
    const done = await work(connection, state);
    const after = JSON.stringify(state);
    if (after !== before) {
      await connection`
        update store
        set (version, last_change, last_session_id, last_attempt_id, last_malware_id, settings, republishing, located) = (
          select version, last_change, last_session_id, last_attempt_id, last_malware_id, settings, republishing, located
          from jsonb_populate_record(null::store, ${after}::text::jsonb))`;
    }
    return [done] as const;
  });
  return result;
}
