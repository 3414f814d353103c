// Selects a summary's sessions once, and their attempts and files, so that all its counts read those and not the store.
import { isEverything, narrows, type Condition } from '../../domain/query/condition.js';
import type { CountedField } from '../../domain/query/dimensions.js';
import { FIELDS, isInSet, isTrait, type RecordKind } from '../../domain/query/fields.js';
import { listOf, nameOf, sql, type Fragment } from '../sql.js';
import { count, type Counting } from './counting.js';
import type { ColumnName, ScopedSnapshot } from './snapshot.js';

type Table = 'session' | 'attempt' | 'malware';
type SetLink = 'traits' | 'fact_set';

export interface SharedSelection {
  /** The definitions for a `with`, which the queries below refer to. */
  definitions: Fragment[];
  /** The name of the selected records of one kind. */
  selected(table: Table): Fragment;
  /** Gives what `count` would. The counting must have the selection's condition, and one of its fields or none. */
  count(counting: Counting): Promise<{ counted: Fragment }>;
}

/**
 * Columns whose values go together, so that grouping by all of them gives hardly more groups than grouping by one. The
 * sessions are grouped once for each of these sets of columns, and the top lists add those groups up.
 */
const GROUPED_TOGETHER: readonly (readonly (ColumnName | SetLink)[])[] = [
  ['traits', 'session_stage', 'sensor', 'protocol', 'traffic_type', 'honeypot'],
  ['src_ip', 'src_network', 'src_asn', 'src_country'],
  ['fact_set'],
];

const selected = (table: Table): Fragment => nameOf(`selected_${table}`);
const groupsAt = (place: number): Fragment => nameOf(`groups${place}`);

function tableOf(kind: RecordKind): Table {
  return isInSet(kind) ? 'session' : kind;
}

/** The column of the selected records that a field is counted by. */
function columnOf(field: CountedField): ColumnName | SetLink {
  const { record } = FIELDS[field];
  return isTrait(record) ? 'traits' : isInSet(record) ? 'fact_set' : field;
}

export async function selectOnce(
  snapshot: ScopedSnapshot,
  condition: Condition,
  fields: readonly CountedField[],
): Promise<SharedSelection> {
  const { dialect, scope } = snapshot;
  // Where the condition picks among a session's facts or traits, or their details are shown, a list is counted from the store.
  const isShared = (field: CountedField): boolean =>
    field !== 'planted_key' && !(isInSet(FIELDS[field].record) && narrows(condition, FIELDS[field].record));
  const shared = fields.filter(isShared);

  async function define(table: Table, always: Fragment[], read: ColumnName[]): Promise<{ definition: Fragment }> {
    const own = shared.filter((field) => tableOf(FIELDS[field].record) === table);
    const columns = [...new Set([...read, ...own.map(columnOf)])];
    const named = columns.filter((column) => column !== 'traits' && column !== 'fact_set');
    const { from } = await snapshot.matching([table], condition, named);
    // With nothing to filter by, a copy of all records would only cost time and memory.
    const keeping = isEverything(condition) && isEverything(scope) ? sql`not materialized` : sql`materialized`;
    return {
      definition: sql`${selected(table)} as ${keeping} (select ${listOf([...always, ...columns.map(nameOf)])} ${from})`,
    };
  }
  const example: ColumnName[] = shared.includes('script_id') ? ['session_id', 'commands'] : [];
  const tables = [
    await define('session', [sql`${dialect.isAttack} as is_attack`], ['timestamp', ...example]),
    await define('attempt', dialect.readByDistinctSessions('attempt'), []),
    await define('malware', dialect.readByDistinctSessions('malware'), []),
  ];

  const asked = new Set(shared.map(columnOf));
  const groupings = GROUPED_TOGETHER.flatMap((together, place) => {
    const columns = listOf(together.filter((column) => asked.has(column)).map(nameOf));
    if (!together.some((column) => asked.has(column))) return [];
    return sql`${groupsAt(place)} as materialized (
      select ${columns}, sum(is_attack::int4)::int8 as attacks, count(*) as sessions from ${selected('session')} group by ${columns})`;
  });

  const ofSelected: ScopedSnapshot = {
    ...snapshot,
    dialect: { ...dialect, isAttack: sql`is_attack` },
    matching: async ([kind]) => ({ from: sql`from ${selected(tableOf(kind!))} where true` }),
  };

  async function countSelected(counting: Counting): Promise<{ counted: Fragment }> {
    const [field] = counting.fields;
    if (field && !isShared(field)) return count(snapshot, counting);
    const place = GROUPED_TOGETHER.findIndex((together) => field && together.includes(columnOf(field)));
    if (!field || place < 0) return count(ofSelected, counting);
    const { record } = FIELDS[field];
    const members = isInSet(record) ? sql`join ${dialect.membersOf(record)} using (${nameOf(columnOf(field))})` : sql``;
    return {
      counted: sql`
        select ${nameOf(field)} as key0, sum(attacks)::int8 as attacks, (sum(sessions) - sum(attacks))::int8 as scans
        from ${groupsAt(place)} ${members} group by 1`,
    };
  }
  return { definitions: [...tables.map(({ definition }) => definition), ...groupings], selected, count: countSelected };
}
