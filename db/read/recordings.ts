// Reads a session's recordings. Cowrie keeps one file for all sessions that typed the same, so the output in it is that of
// its "writer": the session that names it, and was open at the recording's own time.
import { hideInFrames } from '../../domain/captures/hide-frames.js';
import type { Play, Replay } from '../../domain/captures/served.js';
import type { Frame, Recording } from '../../domain/captures/ttylog.js';
import { changedMeanwhile } from '../../domain/errors.js';
import { isEverything, oneOf } from '../../domain/query/condition.js';
import { addressFinder } from '../../domain/sensors/hiding.js';
import { replacementsOf, type Settings } from '../../domain/sensors/settings.js';
import { MAX_RECORDINGS } from '../../domain/session/caps.js';
import { kindOf, recordingNameOf } from '../../domain/session/event.js';
import { SECONDS_A_DAY } from '../../domain/time.js';
import { NAMES_RECORDING, OWNER_OF_SESSION, recordingKeyOf } from '../schema/captures.js';
import { streamEvents } from '../schema/events-stream.js';
import { sql, type InTurn, type Run } from '../sql.js';
import type { Executors } from './context.js';

/** A session's time is cut to the second, and its duration may be rounded. */
const SLACK_SECONDS = 2;
/** How far time zones lie from UTC, in seconds. */
const ZONES = { step: 900, furthest: 14 * 3600 };

interface Named {
  key: string;
  /** Cowrie says so if it had the file already. */
  isRepeat: boolean;
}

interface Stored {
  key: string;
  owner: string;
  startedAt: number;
  ending: Recording['ending'];
  /** There can be several, if sessions typed the same at the same time. */
  writers: { id: number; session: string }[];
}

async function readEvents(run: Run, id: number): Promise<{ named: Named[]; size: Replay['size'] }> {
  const named: Named[] = [];
  let size: Replay['size'];
  const hasType = (eventid: string): boolean => ['log.closed', 'client.size'].includes(kindOf(eventid));
  for await (const events of streamEvents((work) => work(run), [id], { hasType })) {
    for (const { event } of events) {
      const [name, { width, height, duplicate }] = [recordingNameOf(event), event.fields];
      if (name !== undefined)
        named.push({ key: recordingKeyOf(name), isRepeat: String(duplicate).toLowerCase() === 'true' });
      else if (width !== undefined) size ??= { width, height };
    }
    if (named.length >= MAX_RECORDINGS) break;
  }
  return { named: named.slice(0, MAX_RECORDINGS), size };
}

/** A recording that was read under the session's own NAME wins over one that was read without any. */
const findStored = (run: Run, id: number, keys: string[]): Promise<Stored[]> =>
  run(sql`
    select distinct on (r.name) r.name::text as key, r.owner, r.ending, r.started_at::float8 as "startedAt", (
      select coalesce(json_agg(json_build_object('id', s.id, 'session', s.session) order by s.id), '[]')
      from (select * from sessions where cardinality(recordings) > 0
        and started_at between r.started_at - ${SECONDS_A_DAY}::int8 and r.started_at + ${SLACK_SECONDS}::int8 offset 0) s
      where ${NAMES_RECORDING} and s.started_at + s.duration + ${SLACK_SECONDS}::int8 >= r.started_at) as writers
    from recordings r
    where r.name = any(${keys}::uuid[]) and r.owner in ('', (select ${OWNER_OF_SESSION} from sessions s where id = ${id}::int8))
    order by r.name, r.owner desc`);

/**
 * Cowrie may log local time as if it were UTC, while a recording's time is true. This tells whether the session was open
 * at that time in some zone. It only spares a session a wrong marker, and is too loose to decide what a key may see.
 */
function isOpenInSomeZone({ time, duration }: { time: number; duration: number }, recordedAt: number): boolean {
  const since = recordedAt - time + SLACK_SECONDS + ZONES.furthest;
  return since >= 0 && since <= 2 * ZONES.furthest + duration && since % ZONES.step <= duration + 2 * SLACK_SECONDS;
}

async function loadFrames(inTurn: InTurn, { key, owner }: Stored): Promise<Frame[]> {
  const [row] = await inTurn((run) =>
    run<{ frames: string; settings: Settings }>(sql`
      select frames, settings from recordings, store where name = ${key}::uuid and owner = ${owner}::text`),
  );
  if (!row) throw changedMeanwhile();
  const [frames, replacements] = [JSON.parse(row.frames) as Frame[], replacementsOf(row.settings)];
  return replacements.size === 0 ? frames : hideInFrames(frames, addressFinder(replacements));
}

/** Its plan is always PostgreSQL's, so the snapshot's statements can name that database's tables. */
export const openReplay: Executors<'replay'>['replay'] = async ({ run, matching, scope }, { session }, context) => {
  const { from } = await matching(['session'], oneOf('session', [session]), []);
  const [found] = await run<{ id: number; time: number; duration: number }>(
    sql`select session_id::float8 as id, "timestamp"::float8 as "time", duration ${from}`,
  );
  if (!found) return undefined;
  const { named, size } = await readEvents(run, found.id);
  const visible = new Map<string, Stored>();
  for (const stored of await findStored(
    run,
    found.id,
    named.map(({ key }) => key),
  )) {
    // Cowrie has said that this session did not write the file, even if it was open at the time.
    if (named.every(({ key, isRepeat }) => isRepeat || key !== stored.key))
      stored.writers = stored.writers.filter(({ id }) => id !== found.id);
    const ids = stored.writers.map(({ id }) => id);
    // The output is the writer's, so a key must see the writer. If several sessions may be it, the key must see them all.
    if (isEverything(scope) || (ids.length > 0 && (await context.areInScope(run, ids))))
      visible.set(stored.key, stored);
  }
  if (visible.size === 0) return undefined;

  async function* plays(): AsyncIterable<Play> {
    for (const { key, isRepeat } of named) {
      const stored = visible.get(key);
      if (!stored) {
        yield undefined;
        continue;
      }
      const others = stored.writers.filter(({ id }) => id !== found!.id);
      const isOwn =
        stored.writers.length === 0
          ? !isRepeat && isOpenInSomeZone(found!, stored.startedAt)
          : others.length < stored.writers.length && !(isRepeat && others.length > 0);
      yield {
        frames: await loadFrames(context.inTurn, stored),
        ending: stored.ending,
        isOwn,
        writer: others[0]?.session,
      };
    }
  }
  return { startedAt: found.time, size, plays: plays() };
};
