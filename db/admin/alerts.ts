// Finds what there is to tell, and keeps the alerts' place in the store. None of this takes the store's write lock, so it
// never holds up an import. It reads only recent sessions, in PostgreSQL, since an importer has no column store.
import type { SensorNews } from '../../domain/highlights/alert.js';
import type { Highlight } from '../../domain/highlights/highlight.js';
import { allOf, between, EVERYTHING, not, oneOf, type Condition } from '../../domain/query/condition.js';
import { SECONDS_A_DAY } from '../../domain/time.js';
import type { Database } from '../engine/database.js';
import { planFor } from '../engine/planner.js';
import { withScope } from '../read/compile.js';
import type { Recent } from '../read/firsts.js';
import { listHighlights } from '../read/highlights.js';
import { postgresSnapshot } from '../read/postgres.js';
import { codeOf } from '../schema/terms.js';
import { textOfKey } from '../schema/texts.js';
import { runOn, sql, type Run } from '../sql.js';

const HOUR = 3600;
const SILENT_SECONDS = 6 * HOUR;
/** A sensor "logs every hour" if it had a session in all but one of the twelve hours up to its last. */
const REGULAR = { hours: 12, least: 11 };
const MOST_HIGHLIGHTS = 1000;
const LONGEST_VALUE = 300;
/** How long a receiver can be down before highlights are given up. */
const LONGEST_OUTAGE_SECONDS = 30 * SECONDS_A_DAY;

/** While this work is unfinished, what is first may be wrong, or an address that is to be hidden may still show. */
const AWAITED_WORK = ['upgrade', 'tags', 'hiding', 'prune', 'repair', 'samples', 'sensor-settings'];

export interface Candidate {
  highlight: Highlight;
  /** Its change number, which tells whether it is still growing. */
  change: number;
  isClosed: boolean;
  lacksSample: boolean;
}

export interface News {
  /** It rises whenever any process sends, or notes what was sent. */
  turn: number;
  candidates: Candidate[];
  sensors: SensorNews[];
  /** Whether any process has kept samples, so that a new file's may still come. */
  hasSamples: boolean;
}

interface Place {
  turn: number;
  /** For each sensor that was told to be silent, when its last session began. */
  silent: [sensor: string, lastSeen: number][];
  /** When a message was first refused, in seconds. Null once all that waited has been told. */
  failing_since: number | null;
  is_settled: boolean;
  has_samples: boolean;
}

async function findSensorNews(
  run: Run,
  recent: Recent,
  { silent, failing_since }: Place,
  now: number,
): Promise<SensorNews[]> {
  const sensors = await run<{ sensor: string; last: number; hours: number }>(sql`
    with hourly as (
      select sensor, max(started_at) as last from sessions
      where id >= ${recent.lowestId}::int8 and started_at between ${recent.since}::int8 and ${now + HOUR}::int8
      group by sensor, started_at / ${HOUR}::int8)
    select left(${textOfKey(sql`sensor`)}, ${LONGEST_VALUE}::int4) as sensor, latest::float8 as last,
      (count(*) filter (where last / ${HOUR}::int8 > latest / ${HOUR}::int8 - ${REGULAR.hours}::int8))::int4 as hours
    from (select *, max(last) over (partition by sensor) as latest from hourly) h group by h.sensor, latest order by 1`);
  const told = new Map(silent);
  return sensors.flatMap(({ sensor, last, hours }): SensorNews[] => {
    const isSilent = now - last >= SILENT_SECONDS;
    if (told.has(sensor)) return isSilent ? [] : [{ sensor, lastSeen: told.get(sensor)!, isBack: true }];
    return isSilent && (failing_since ?? now) - last < SECONDS_A_DAY && hours >= REGULAR.least
      ? [{ sensor, lastSeen: last, isBack: false }]
      : [];
  });
}

async function findCandidates(run: Run, recent: Recent, filter: Condition, now: number): Promise<Candidate[]> {
  const told = await run<{ id: number }>(
    sql`select session_id::float8 as id from alerted_sessions where started_at >= ${recent.since}::int8 - ${SECONDS_A_DAY}::int8`,
  );
  const untold = not(
    oneOf(
      'session_id',
      told.map(({ id }) => id),
    ),
  );
  const condition = allOf([filter, between(recent.since, now + SECONDS_A_DAY), untold]);
  const snapshot = withScope(
    postgresSnapshot(run, () => {
      throw new Error('Alerts read no long result.');
    }),
    EVERYTHING,
  );
  const { items } = await listHighlights(snapshot, { condition, top: MOST_HIGHLIGHTS, cutAt: LONGEST_VALUE }, recent);
  const states = await run<Omit<Candidate, 'highlight'>>(sql`
    select change::float8,
      exists (select from traits t where t.hash = s.traits and dimension = ${codeOf('event_type')} and key like '%.session.closed') as "isClosed",
      exists (select from malware m where m.session_id = s.id and malware_delivered = 'true' and malware_kind = '') as "lacksSample"
    from unnest(${items.map((item) => item.session_id)}::int8[]) with ordinality as wanted (id, place) join sessions s using (id)
    order by place`);
  return items.map((highlight, place) => {
    const state = states[place]!;
    return { ...state, highlight, lacksSample: state.lacksSample && 'malware_hash' in highlight.numberFirsts };
  });
}

export class NewsFinder {
  /** `started_at` has no index, so this remembers where the recent sessions begin. */
  #recent: Recent = { since: Infinity, lowestId: 0 };

  #hasPlace = false;

  constructor(private readonly database: Database) {}

  async #recentSince(run: Run, since: number): Promise<Recent> {
    const from = since < this.#recent.since ? 0 : this.#recent.lowestId;
    const [found] = await run<{ id: number }>(sql`select coalesce(
      (select min(id + 0) from sessions where id >= ${from}::int8 and started_at >= ${since}::int8),
      (select last_session_id + 1 from store))::float8 as id`);
    return (this.#recent = { since, lowestId: found!.id });
  }

  /** What has not been told yet. Undefined while background work is changing the sessions. `now` is in seconds. */
  async find(filter: Condition, now: number): Promise<News | undefined> {
    if (!this.#hasPlace) await this.database.sql`insert into alerts default values on conflict do nothing`;
    this.#hasPlace = true;
    const [news] = await this.database.sql.begin('isolation level repeatable read read only', async (connection) => {
      const run = runOn(connection);
      await planFor(connection, 'tables');
      const [place] = await run<Place>(sql`
        select turn::float8, silent, has_samples, failing_since::float8, not unfinished && ${AWAITED_WORK}::text[] as is_settled from alerts, store`);
      if (!place!.is_settled) return [undefined];
      // What was fresh when the receiver began to fail is still told when it works again.
      const since = Math.max(place!.failing_since ?? now, now - LONGEST_OUTAGE_SECONDS) - SECONDS_A_DAY;
      const recent = await this.#recentSince(run, since - REGULAR.hours * HOUR);
      const sensors = await findSensorNews(run, recent, place!, now);
      return [
        {
          turn: place!.turn,
          hasSamples: place!.has_samples,
          sensors,
          candidates: await findCandidates(run, { ...recent, since }, filter, now),
        },
      ];
    });
    return news;
  }
}

/** Takes the right to send, for a minute. False if it is too early, or if another process has sent since `turn`. */
export async function takeTurn({ sql: connection }: Database, turn: number, seconds: number): Promise<boolean> {
  const taken = await connection`
    update alerts set turn = turn + 1, next_at = now() + make_interval(secs => ${seconds}::float8)
    where turn = ${turn}::int8 and next_at <= now() returning 1`;
  return taken.length > 0;
}

/** While old highlights are left over from an outage, the outage is remembered, or they would count as too old. */
export async function noteTold(
  database: Database,
  highlights: Highlight[],
  { sensors, candidates }: News,
): Promise<void> {
  const [ids, times] = [
    highlights.map((one) => one.session_id),
    highlights.map((one) => Date.parse(one.timestamp) / 1000),
  ];
  const isOld = ({ timestamp }: Highlight): boolean => Date.now() - Date.parse(timestamp) > SECONDS_A_DAY * 1000;
  const leavesOld =
    candidates.length === MOST_HIGHLIGHTS ||
    candidates.some(({ highlight }) => isOld(highlight) && !ids.includes(highlight.session_id));
  await database.sql.begin(async (connection) => {
    const [place] = await connection<[Pick<Place, 'silent'>]>`select silent from alerts for update`;
    const silent = new Map(place.silent);
    for (const { sensor, lastSeen, isBack } of sensors) {
      if (isBack) silent.delete(sensor);
      else silent.set(sensor, lastSeen);
    }
    await connection`update alerts set turn = turn + 1, failing_since = case when ${leavesOld}::bool then failing_since end,
      silent = ${JSON.stringify([...silent])}::text::jsonb`;
    await connection`insert into alerted_sessions select * from unnest(${ids}::int8[], ${times}::int8[]) on conflict do nothing`;
    await connection`delete from alerted_sessions
      where started_at < date_part('epoch', now()) - ${LONGEST_OUTAGE_SECONDS + 2 * SECONDS_A_DAY}::int8`;
  });
}

/** Any process may try again after so many seconds. */
export async function noteRefused({ sql: connection }: Database, seconds: number): Promise<void> {
  await connection`update alerts set next_at = now() + make_interval(secs => ${seconds}::float8),
    failing_since = coalesce(failing_since, date_part('epoch', now())::int8)`;
}
