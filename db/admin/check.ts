import { COUNTED_FIELDS, type CountedField } from '../../domain/query/dimensions.js';
import { FIELDS, isTrait } from '../../domain/query/fields.js';
import type { Database } from '../engine/database.js';
import { planFor } from '../engine/planner.js';
import { liftTimeLimits } from '../engine/time-limits.js';
import { IS_UNNAMED_RECORDING, IS_UNNAMED_SAMPLE } from '../schema/captures.js';
import { codeOf, isHashed } from '../schema/terms.js';
import { IS_IN_USE } from '../schema/texts.js';
import { runOn, sql, type Fragment } from '../sql.js';
import {
  clearHistory,
  inWriteTransaction,
  readState,
  requestRepublishing,
  type StoreState,
} from '../write/transaction.js';

export interface Difference {
  field: string;
  value: string;
  stored: string;
  counted: string;
}

export interface CheckResult {
  differences: number;
  examples: Difference[];
}

const MOST_EXAMPLES = 20;

/** Checks one thing that is derived from the records, and says how to mend it. */
interface Audit {
  field: string;
  /** Selects `value`, `stored` and `counted` for each difference. */
  wrong: Fragment;
  mend(state: StoreState): Fragment[];
}

/**
 * Selects a row for each value of each session: its `key`, `is_attack`, and the `attempts` and `malware` that it
 * counts.
 */
function valuesOf(field: CountedField): Fragment {
  const { record } = FIELDS[field];
  if (record === 'attempt' || record === 'malware') {
    const counts =
      record === 'attempt' ? sql`count(*) as attempts, 0 as malware` : sql`0 as attempts, count(*) as malware`;
    return sql`select ${sql(field)} as key, true as is_attack, ${counts}
      from ${record === 'attempt' ? sql`attempts` : sql`malware`} group by 1, session_id`;
  }
  const isAttack = sql`s.traffic_type = 'attack' as is_attack`;
  if (record === 'session') {
    return sql`select ${sql(field)} as key, ${isAttack}, attempt_count as attempts, malware_count as malware from sessions s`;
  }
  const owned = isTrait(field)
    ? sql`traits on hash = s.traits`
    : sql`facts on fact_set = coalesce(s.shared_facts, s.id)`;
  return sql`select key, ${isAttack}, 0 as attempts, 0 as malware
    from sessions s join ${owned} where dimension = ${codeOf(field)}`;
}

function auditCounts(field: CountedField): Audit {
  const countsOf = (row: Fragment): Fragment => sql`
    coalesce(${row}.attacks, 0), coalesce(${row}.scans, 0), coalesce(${row}.attempts, 0), coalesce(${row}.malware, 0)`;
  const described = (row: Fragment): Fragment =>
    sql`format('%s attacks, %s scans, %s attempts, %s malware', ${countsOf(row)})`;
  const [stored, counted] = [sql`stored`, sql`counted`];
  const compared = sql`
    (select * from terms where dimension = ${codeOf(field)}) stored
    full join (
      select key::text collate "C", count(*) filter (where is_attack) as attacks,
        count(*) filter (where not is_attack) as scans, sum(attempts) as attempts, sum(malware) as malware
      from (${valuesOf(field)}) own where key is not null group by own.key) counted using (key)
    where counted.attacks is null or (${countsOf(stored)}) <> (${countsOf(counted)})`;
  return {
    field,
    wrong: sql`select key as value, ${described(stored)} as stored, ${described(counted)} as counted from ${compared}`,
    mend: () => [
      sql`insert into terms (dimension, key, attacks, scans, attempts, malware)
        select ${codeOf(field)}, key, ${countsOf(counted)} from ${compared}
        on conflict (dimension, key) do update set (attacks, scans, attempts, malware) = (${countsOf(sql`excluded`)})`,
      sql`delete from terms where dimension = ${codeOf(field)} and attacks = 0 and scans = 0`,
    ],
  };
}

/** Checks the column in which a session counts its attempts, files or events, against the `rows` themselves. */
function auditRecordCount(name: string, column: string, rows: Fragment): Audit {
  const compared = sql`sessions s left join (select session_id, count(*) from ${rows} group by 1) counted
    on counted.session_id = s.id where s.${sql(column)} <> coalesce(counted.count, 0)`;
  return {
    field: 'session',
    wrong: sql`select s.session as value, s.${sql(column)} || ' ' || ${name}::text as stored,
      coalesce(counted.count, 0) || ' ' || ${name}::text as counted from ${compared}`,
    mend: () => [
      sql`update sessions set ${sql(column)} = wrong.count
        from (select s.id, coalesce(counted.count, 0) as count from ${compared}) wrong where sessions.id = wrong.id`,
    ],
  };
}

/** Mends a lost text, or a lost set of facts or traits, which can only be made again from the events. */
function foldAnew(state: StoreState): Fragment[] {
  requestRepublishing(state, 'repair');
  return [];
}

const LACKS_A_PART = sql`exists (
  select from unnest(parts) as listed where not exists (select from text_parts where hash = listed))`;
const IS_MARKED_WRONGLY = sql`(released is null) <> ${IS_IN_USE}`;

const MISCOUNTED_SETS = sql`select id, sessions as stored, coalesce(count, 0) as counted
  from fact_sets left join (select shared_facts as id, count(*) from sessions group by 1) used using (id)
  where sessions <> coalesce(count, 0)`;
const HAS_NO_FACTS = sql`not exists (select from facts where fact_set = fact_sets.id)`;

const AUDITS_OF_SHARED_ROWS: Audit[] = [
  {
    field: 'set of facts',
    wrong: sql`select id::text as value, stored || ' sessions' as stored, counted || ' sessions' as counted
      from (${MISCOUNTED_SETS}) miscounted`,
    mend: () => [
      sql`update fact_sets set sessions = counted from (${MISCOUNTED_SETS}) wrong where fact_sets.id = wrong.id`,
      sql`with unused as (delete from fact_sets where sessions = 0 returning id)
        delete from facts where fact_set in (select id from unused)`,
    ],
  },
  {
    field: 'set of facts',
    wrong: sql`select id::text as value, 'no facts' as stored, 'some' as counted from fact_sets where ${HAS_NO_FACTS}`,
    mend: (state) => [...foldAnew(state), sql`delete from fact_sets where ${HAS_NO_FACTS}`],
  },
  {
    field: 'session',
    wrong: sql`select session as value, 'no event types' as stored, 'some' as counted
      from sessions s where traits is not null and not exists (select from traits t where t.hash = s.traits)`,
    mend: foldAnew,
  },
  {
    field: 'text',
    wrong: sql`select key as value, 'no text' as stored, 'a long text' as counted from terms where ascii(key) = 1
      and not exists (select from texts where texts.key = terms.key and (parts is null or not ${LACKS_A_PART}))`,
    mend: (state) => [...foldAnew(state), sql`delete from texts where parts is not null and ${LACKS_A_PART}`],
  },
  {
    field: 'text',
    wrong: sql`select key as value, case when released is null then 'in use' else 'released' end as stored,
      case when released is null then 'no use' else 'a use' end as counted from texts where ${IS_MARKED_WRONGLY}`,
    mend: ({ version }) => [
      sql`update texts set released = case when released is null then ${version}::int8 end,
        released_at = case when released is null then now() end where ${IS_MARKED_WRONGLY}`,
    ],
  },
];

/** Unfinished work has yet to settle these, so they are checked only when there is none. */
const IS_SETTLED = sql`(select not unfinished && '{prune,samples,upgrade}' from store)`;

const AUDITS_OF_CAPTURES: Audit[] = [
  {
    field: 'sample',
    wrong: sql`select distinct malware_hash as value, coalesce(nullif(malware_kind, ''), 'no sample') as stored,
        coalesce(kind, 'no sample') as counted
      from malware left join samples on hash = malware_hash
      where ${IS_SETTLED} and (malware_kind, malware_architecture, malware_size, malware_content) is distinct from
        (coalesce(kind, ''), coalesce(architecture, ''), size, case when is_cut then '' else coalesce(content_hash, malware_hash) end)`,
    mend: foldAnew,
  },
  {
    field: 'sample',
    wrong: sql`select hash as value, 'a sample' as stored, 'no session' as counted
      from samples where ${IS_SETTLED} and ${IS_UNNAMED_SAMPLE}`,
    mend: () => [sql`delete from samples where ${IS_UNNAMED_SAMPLE}`],
  },
  {
    field: 'recording',
    wrong: sql`select name::text as value, 'a recording' as stored, 'no session' as counted
      from recordings r where ${IS_SETTLED} and ${IS_UNNAMED_RECORDING}`,
    mend: () => [sql`delete from recordings r where ${IS_UNNAMED_RECORDING}`],
  },
];

/**
 * Recounts every stored count from the records. Each is checked in one snapshot, so imports may go on. After a repair,
 * `republish` brings back any long text or set of traits that was lost.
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
    ...COUNTED_FIELDS.map(auditCounts),
    ...AUDITS_OF_SHARED_ROWS,
    ...AUDITS_OF_CAPTURES,
  ];
  for (const { field, wrong, mend } of audits) {
    const rows = await database.sql.begin('read only', async (connection) => {
      await Promise.all([liftTimeLimits(connection), planFor(connection, 'tables')]);
      return connection<(Omit<Difference, 'field'> & { total: number })[]>`
        select *, (count(*) over ())::float8 as total from (${wrong}) wrong limit ${MOST_EXAMPLES}`;
    });
    if (rows.length === 0) continue;
    result.differences += rows[0]!.total;
    for (const { value, stored, counted } of rows.slice(0, MOST_EXAMPLES - result.examples.length)) {
      result.examples.push({ field, value: isHashed(value) ? '(a long text)' : value, stored, counted });
    }
    if (!repair) continue;
    await inWriteTransaction(database, async (connection, state) => {
      await planFor(connection, 'tables');
      clearHistory(state);
      for (const statement of mend(state)) await connection`${statement}`;
    });
  }
  return result;
}

/** Mends the store, and returns what was wrong. `finishWork` does the republishing that the mending asks for. */
export async function repairStore(database: Database, finishWork: () => Promise<unknown>): Promise<CheckResult> {
  const resumes = (await readState(runOn(database.sql))).unfinished.includes('repair');
  const found = await checkCounts(database, { repair: true });
  await finishWork();
  // A lost set of traits is restored with the first sessions that have it. Later sessions with that set then look
  // unchanged, so their tags are not counted again. A second pass mends those counts.
  if (resumes || found.differences > 0) await checkCounts(database, { repair: true });
  return found;
}
