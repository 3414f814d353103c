import { DIMENSION_FIELDS, type DimensionField } from '../../domain/query/dimensions.js';
import { FIELDS } from '../../domain/query/fields.js';
import { isoTime, SECONDS_A_DAY } from '../../domain/time.js';
import type { Database } from '../engine/database.js';
import { canBeLong, columnOf, withSessions } from '../read/columns.js';
import { runOn, sql, type Connection, type Fragment, type Run } from '../sql.js';
import { codeOf, isCountedByDay, isHashed } from '../schema/terms.js';
import { liftTimeLimits } from '../engine/time-limits.js';
import { planFor } from '../engine/planner.js';
import { clearHistory, inWriteTransaction, requestRepublishing, type StoreState } from '../write/transaction.js';

export interface Difference {
  field: string;
  value: string;
  day?: string;
  stored: string;
  counted: string;
}

export interface CheckResult {
  differences: number;
  examples: Difference[];
}

const MOST_EXAMPLES = 20;

/** One kind of stored count: the rows that are wrong, as `key`, `day`, `stored` and `counted`, and how to mend them. */
interface Audit {
  field: string;
  wrong: Fragment;
  mend(state: StoreState): Fragment[];
}

const distinctSessions = (type: string): Fragment =>
  sql`count(distinct s.id) filter (where s.traffic_type = ${type}::text)`;

/** A table of counts against a recount that has the same columns. */
function compareCounts(
  table: string,
  field: DimensionField,
  keys: string[],
  counts: string[],
  recount: Fragment,
): Audit {
  const [keyList, countList] = [sql.unsafe(keys.join()), sql.unsafe(counts.join())];
  const described = (alias: string): Fragment =>
    sql.unsafe(`concat_ws(', ', ${counts.map((count) => `coalesce(${alias}.${count}, 0) || ' ${count}'`).join()})`);
  const numbers = (alias: string): Fragment => sql.unsafe(`(${counts.map((count) => `${alias}.${count}`).join()})`);
  const compared = sql`
    (select * from ${sql(table)} where dimension = ${codeOf(field)}) stored
    full join (${recount}) as counted (${keyList}, ${countList}) using (${keyList})
    where ${numbers('stored')} is distinct from ${numbers('counted')}`;
  return {
    field,
    wrong: sql`select key, ${keys.includes('day') ? sql`day` : sql`null::int4 as day`},
      ${described('stored')} as stored, ${described('counted')} as counted from ${compared}`,
    mend: () => [
      sql`insert into ${sql(table)} (dimension, ${keyList}, ${countList})
        select ${codeOf(field)}, ${keyList}, ${sql.unsafe(counts.map((count) => `coalesce(counted.${count}, 0)`).join())}
        from ${compared}
        on conflict (dimension, ${keyList}) do update set (${countList}) = ${numbers('excluded')}`,
      sql`delete from ${sql(table)} where dimension = ${codeOf(field)} and attacks = 0 and scans = 0`,
    ],
  };
}

function* auditsOf(field: DimensionField): Iterable<Audit> {
  const { record } = FIELDS[field];
  const key = sql`${columnOf(field)}::text collate "C"`;
  const sessions = sql`${distinctSessions('attack')}, ${distinctSessions('scan')}`;
  const records = (kind: 'attempt' | 'malware'): Fragment =>
    record === 'session' ? sql`sum(${sql(`s.${kind}_count`)})` : record === kind ? sql`count(*)` : sql`0::int8`;

  const allTime = sql`select ${key}, ${sessions}, ${records('attempt')}, ${records('malware')}
    from ${withSessions(record)} where ${columnOf(field)} is not null group by 1`;
  yield compareCounts('terms', field, ['key'], ['attacks', 'scans', 'attempts', 'malware'], allTime);
  if (isCountedByDay(field)) {
    const daily = sql`select (s.started_at / 86400)::int4, ${key}, ${sessions} from ${withSessions(record)} where ${columnOf(field)} is not null group by 1, 2`;
    yield compareCounts('daily_counts', field, ['day', 'key'], ['attacks', 'scans'], daily);
  }
  if (!canBeLong(field)) return;
  yield {
    field,
    wrong: sql`select key, null::int4 as day, 'no text' as stored, 'a long text' as counted
      from terms where dimension = ${codeOf(field)} and ascii(key) = 1 and not exists (select from texts where texts.key = terms.key)`,
    mend(state) {
      requestRepublishing(state, 'repair');
      return [];
    },
  };
}

/** A session's own count of its attempts, files or events, which are the `rows`. */
function auditRecordCount(name: string, column: string, rows: Fragment): Audit {
  const compared = sql`sessions s left join (select session_id, count(*) from ${rows} group by 1) counted
    on counted.session_id = s.id where s.${sql(column)} <> coalesce(counted.count, 0)`;
  return {
    field: 'session',
    wrong: sql`select s.session as key, null::int4 as day, s.${sql(column)} || ' ' || ${name}::text as stored,
      coalesce(counted.count, 0) || ' ' || ${name}::text as counted from ${compared}`,
    mend: () => [
      sql`update sessions set ${sql(column)} = wrong.count
        from (select s.id, coalesce(counted.count, 0) as count from ${compared}) wrong where sessions.id = wrong.id`,
    ],
  };
}

async function prepare(connection: Connection): Promise<Run> {
  await planFor(connection, 'tables');
  return runOn(connection);
}

/**
 * Recounts every stored count from the records, each on one snapshot, so imports may go on. After a repair, `republish`
 * brings back any long text that was lost with its counts.
 */
export async function checkCounts(database: Database, { repair }: { repair: boolean }): Promise<CheckResult> {
  const result: CheckResult = { differences: 0, examples: [] };
  const audits = [
    auditRecordCount('attempts', 'attempt_count', sql`attempts`),
    auditRecordCount('malware', 'malware_count', sql`malware`),
    auditRecordCount(
      'events',
      'event_count',
      sql`packs, json_array_elements(events::json) e where json_typeof(e) = 'array'`,
    ),
    ...DIMENSION_FIELDS.flatMap((field) => [...auditsOf(field)]),
  ];
  for (const { field, wrong, mend } of audits) {
    type Wrong = { key: string; day: number | null; stored: string; counted: string; total: number };
    const rows = await database.sql.begin('read only', async (connection) => {
      await liftTimeLimits(connection);
      const run = await prepare(connection);
      return run<Wrong>(
        sql`select *, (count(*) over ())::float8 as total from (${wrong}) wrong limit ${MOST_EXAMPLES}`,
      );
    });
    if (rows.length === 0) continue;
    result.differences += rows[0]!.total;
    for (const { key, day, stored, counted } of rows.slice(0, MOST_EXAMPLES - result.examples.length)) {
      const value = isHashed(key) ? '(a long text)' : key;
      result.examples.push({
        field,
        value,
        stored,
        counted,
        ...(day !== null && { day: isoTime(day * SECONDS_A_DAY).slice(0, 10) }),
      });
    }
    if (!repair) continue;
    await inWriteTransaction(database, async (connection, state) => {
      const run = await prepare(connection);
      for (const statement of mend(state)) await run(statement);
      clearHistory(state);
    });
  }
  return result;
}
