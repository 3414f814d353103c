import { randomUUID } from 'node:crypto';
import type { Settings } from '../../domain/sensors/settings.js';
import type { StoredRule } from '../../domain/tags/rules.js';
import { BUILT_IN_RULES_ID } from '../../domain/tags/tagger.js';
import type { Database } from '../engine/database.js';
import { planFor } from '../engine/planner.js';
import { liftTimeLimits } from '../engine/time-limits.js';
import { listOf, runOn, sql, type Connection, type Fragment, type Run } from '../sql.js';

/**
 * The reasons to republish, that is, to fold stored sessions again. One pass over them serves all the reasons at once.
 */
export const REPUBLISHING_WORK = ['upgrade', 'sensor-settings', 'hiding', 'tags', 'repair'] as const;
export type RepublishingWork = (typeof REPUBLISHING_WORK)[number];

/** Work that takes many transactions, and that any process can finish. */
export type UnfinishedWork = RepublishingWork | 'prune' | 'locations' | 'samples';

/** The progress of a pass over the stored sessions. Those with ids above `after`, up to `last`, are still to do. */
export interface Sweep {
  after: number;
  last: number;
}

export interface Republishing extends Sweep {
  /** Only the sessions of these logged sensors; null for all. */
  sensors: string[] | null;
  /** The addresses that are newly hidden, shown again, or replaced by another. */
  addresses?: string[];
  /** Set by migration 003 where the store still holds sessions as the first release wrote them. */
  fromSchema1?: true;
}

/** A session is pruned if it satisfies all that is given. */
export interface PruneCriteria {
  /** Seconds since 1970; a session that began at that second stays. */
  before?: number;
  sourceRanges?: string[];
}

export type Pruning = PruneCriteria & Sweep;

/**
 * The one row of the table `store`. Every write transaction locks it first, so ids and change numbers rise in commit
 * order. What the transaction changes in this object is saved when it commits.
 */
export interface StoreState {
  version: number;
  stamp: string;
  last_change: number;
  last_session_id: number;
  last_attempt_id: number;
  last_malware_id: number;
  /** See fact-sets.ts. */
  last_fact_set: number;
  /** The last version in which sessions were deleted, or a hide ended. Older column stores still have those bytes. */
  erased_in: number;
  has_samples: boolean;
  /** The hashes of new samples that some of their sessions still lack. */
  pending_samples: string[];
  settings: Settings;
  tag_rules: StoredRule[];
  /** The id of the built-in rules that stored sessions were tagged by. */
  built_in_rules: string | null;
  allow_list: string;
  unfinished: UnfinishedWork[];
  republishing: Republishing | null;
  pruning: Pruning[];
  /** Every session up to this change number has been looked up in the location databases with this fingerprint. */
  located: { fingerprint: string; change: number } | null;
}

const VERSIONS_IN_HISTORY = 20_000;

export async function readState(run: Run, lock: Fragment = sql``): Promise<StoreState> {
  const [row] = await run<{ state: StoreState }>(sql`select to_jsonb(store) as state from store ${lock}`);
  return row!.state;
}

export function markUnfinished(state: StoreState, work: UnfinishedWork): void {
  if (!state.unfinished.includes(work)) state.unfinished.push(work);
}

export function markFinished(state: StoreState, finished: readonly UnfinishedWork[]): void {
  state.unfinished = state.unfinished.filter((work) => !finished.includes(work));
}

/** Notes that stored sessions must be folded again: those of these logged sensors, or all. */
export function requestRepublishing(state: StoreState, work: RepublishingWork, sensors: string[] | null = null): void {
  if (state.last_session_id === 0 || sensors?.length === 0) return;
  const pending = state.republishing ? state.republishing.sensors : [];
  state.republishing = {
    ...state.republishing,
    after: 0,
    last: state.last_session_id,
    sensors: pending && sensors && [...new Set([...pending, ...sensors])],
  };
  markUnfinished(state, work);
}

export const awaitsRepublishing = ({ republishing }: StoreState, sessionId: number): boolean =>
  republishing !== null && sessionId > republishing.after && sessionId <= republishing.last;

const statesWithoutHistory = new WeakSet<StoreState>();

/**
 * Makes every column store build itself anew. This is for a repair, which changes records without giving them new
 * change numbers.
 */
export function clearHistory(state: StoreState): void {
  state.version += 1;
  statesWithoutHistory.add(state);
}

const deletedSessions = new WeakMap<StoreState, number[]>();

/** A deleted session has no change number, so column stores learn of it from `history`. */
export function noteDeleted(state: StoreState, sessionId: number): void {
  (deletedSessions.get(state) ?? deletedSessions.set(state, []).get(state)!).push(sessionId);
  state.erased_in = state.version + 1;
}

/**
 * A write that changes sessions gives the store a new random stamp, and records the old one in `history`. A column
 * store that finds its own stamp there knows that it holds an earlier state of this very store, and can catch up.
 */
function takeNewStamp(state: StoreState, { version, stamp }: Pick<StoreState, 'version' | 'stamp'>): Fragment {
  state.stamp = randomUUID();
  if (statesWithoutHistory.has(state)) return sql`delete from history`;
  return sql`
    with oldest as (delete from history where version < ${version - VERSIONS_IN_HISTORY}::int8)
    insert into history values (${version}, ${stamp}, ${deletedSessions.get(state) ?? null}::int8[])`;
}

const columnTexts = (state: StoreState): Map<string, string> =>
  new Map(Object.entries(state).map(([column, value]) => [column, JSON.stringify(value)]));

function* saveState(state: StoreState, before: Map<string, string>): Iterable<Fragment> {
  const changed = [...columnTexts(state)].filter(([column, text]) => text !== before.get(column));
  if (changed.length === 0) return;
  const values = `{${changed.map(([column, text]) => `"${column}":${text}`).join()}}`;
  yield sql`
    update store set ${listOf(changed.map(([column]) => sql`${sql(column)} = given.${sql(column)}`))}
    from jsonb_populate_record(null::store, ${values}::text::jsonb) given`;
}

/** Runs `work` under the store's one write lock, and saves what it changed in `state`. */
export async function inWriteTransaction<Result>(
  database: Database,
  work: (connection: Connection, state: StoreState) => Promise<Result>,
): Promise<Result> {
  const [result] = await database.sql.begin('isolation level read committed', async (connection) => {
    const run = runOn(connection);
    await Promise.all([liftTimeLimits(connection), planFor(connection, 'keys')]);
    const state = await readState(run, sql`for update`);
    const { version, stamp } = state;
    const before = columnTexts(state);
    state.built_in_rules ??= BUILT_IN_RULES_ID;
    const done = await work(connection, state);
    const history = state.version === version ? [] : [takeNewStamp(state, { version, stamp })];
    await Promise.all([...history, ...saveState(state, before)].map(run));
    return [done] as const;
  });
  return result;
}
