// The column store's tables. Sessions, attempts and files have one each, with the columns that filters and counts use, and
// so have the members of the sets of facts and of traits. Every text there is replaced by a small number, its code, and each field has a dictionary from codes to values.
import { hash } from 'node:crypto';
import { isCountedField } from '../../domain/query/dimensions.js';
import { FIELDS, isInSet, isTrait, type FieldName, type RecordKind } from '../../domain/query/fields.js';
import { holderOf } from '../read/compile.js';
import { codeOf } from '../schema/terms.js';
import { listOf, nameOf, sql, type Fragment } from '../sql.js';

const ALL_FIELDS = (Object.keys(FIELDS) as FieldName[]).filter((field) => holderOf(field) === field);

export const fieldsOf = (kind: RecordKind): FieldName[] => ALL_FIELDS.filter((field) => FIELDS[field].record === kind);

export const isCoded = (field: FieldName): boolean => isCountedField(field) && FIELDS[field].type !== 'integer';

export const isAddress = (field: FieldName): boolean =>
  FIELDS[field].type === 'address' || FIELDS[field].type === 'network';

/** These columns of a session are repeated in each of its attempts and files, which saves most questions a join. */
export const CARRIED: readonly string[] = [
  'session_id',
  'timestamp',
  'is_attack',
  'traits',
  'fact_set',
  'traffic_type',
  'src_ip',
  'src_asn',
  'src_country',
  'sensor',
  'protocol',
  'dst_port',
  'session_stage',
  'script_id',
  'commands',
];

/**
 * For each of these sets of fields, an attempt has a "recurrence" column. It says whether the attempt's values come
 * only once in the session, for the first of several times, or again. Sessions can then be counted without a `distinct`.
 */
export const WITH_RECURRENCE: readonly FieldName[][] = [
  ...fieldsOf('attempt')
    .filter(isCoded)
    .map((field) => [field]),
  ['attempt_username', 'attempt_password'],
];
export const RECURRENCE = { never: 0, first: 1, later: 2 };

export const recurrenceName = (fields: readonly FieldName[]): string => `${fields.join('_')}_recurrence`;

/** The recurrence column for exactly these fields, if there is one. */
export function recurrenceOf(fields: readonly FieldName[]): Fragment | undefined {
  const set = WITH_RECURRENCE.find(
    (one) => one.length === fields.length && one.every((field) => fields.includes(field)),
  );
  return set && nameOf(recurrenceName(set));
}

/** What has a dictionary: each field that holds text, and the sets of facts and of traits. */
export type Coded = FieldName | 'fact_set' | 'traits';
export const CODED: readonly Coded[] = [...ALL_FIELDS.filter(isCoded), 'fact_set', 'traits'];
export const dictionaryOf = (field: Coded): string => `${field}_values`;

type ColumnTypes = [name: string, type: Fragment][];

function typeOf(field: FieldName): Fragment {
  if (isCoded(field)) return sql`int4`;
  const { type, max = Infinity } = FIELDS[field];
  if (type === 'integer' || type === 'time') return max < 2 ** 31 ? sql`int4` : sql`int8`;
  return type === 'decimal' ? sql`float8` : sql`text`;
}

const typesOf = (kind: RecordKind): ColumnTypes => fieldsOf(kind).map((field) => [field, typeOf(field)]);

const SESSION_COLUMNS: ColumnTypes = [
  ...typesOf('session'),
  ['is_attack', sql`boolean`],
  ['traits', sql`int4`],
  ['fact_set', sql`int4`],
  ['change', sql`int8`],
  ['event_count', sql`int4`],
];
const CARRIED_COLUMNS = SESSION_COLUMNS.filter(([name]) => CARRIED.includes(name));
const RECURRENCE_COLUMNS: ColumnTypes = WITH_RECURRENCE.map((fields) => [recurrenceName(fields), sql`tinyint`]);
/** `dimension` is the field's number in PostgreSQL, and `value` is a code in that field's dictionary. */
const MEMBER_COLUMNS: ColumnTypes = [
  ['dimension', sql`int2`],
  ['value', sql`int4`],
];

export const TABLES = {
  session_records: SESSION_COLUMNS,
  attempt_records: [...CARRIED_COLUMNS, ...typesOf('attempt'), ...RECURRENCE_COLUMNS],
  malware_records: [...CARRIED_COLUMNS, ...typesOf('malware')],
  fact_records: [['fact_set', sql`int4`], ...MEMBER_COLUMNS, ['detail', sql`text`]],
  trait_records: [['traits', sql`int4`], ...MEMBER_COLUMNS],
} satisfies Record<string, ColumnTypes>;

/** The records of one kind, with their columns named like their fields. */
export function recordsOf(kind: RecordKind): Fragment {
  if (!isInSet(kind)) return nameOf(`${kind}_records`);
  const [link, table] = isTrait(kind) ? [sql`traits`, sql`trait_records`] : [sql`fact_set`, sql`fact_records`];
  const columns = listOf([link, sql`value as ${nameOf(kind)}`, kind === 'planted_key' && sql`detail`]);
  return sql`(select ${columns} from ${table} where dimension = ${codeOf(kind)})`;
}

/**
 * In a dictionary, code 0 is the empty text. A long value has its `head`, and `is_cut` if it is longer than that. An
 * address has its `bits` as a text that sorts, so that a range of addresses is a `between`.
 */
export const CREATE_TABLES: Fragment = sql`;`.join([
  sql`create table state (json text not null)`,
  sql`create table settled_firsts (field int4, value int4, "first" hugeint, sessions int8)`,
  ...Object.entries(TABLES).map(
    ([table, columns]) =>
      sql`create table ${nameOf(table)} (${listOf(columns.map(([name, type]) => sql`${nameOf(name)} ${type}`))})`,
  ),
  ...CODED.map(
    (field) => sql`create table ${nameOf(dictionaryOf(field))} as
      select 0::int4 as code, ''::text as key, null::text as head, null::boolean as is_cut, null::text as bits`,
  ),
]);

/** Raise this when the same tables come to be filled differently. */
const REVISION = 1;

/** A file of another layout is rebuilt. A release that leaves the layout alone goes on with the file that it finds. */
export const LAYOUT_ID: string = hash('sha256', `${REVISION} ${CREATE_TABLES.text}`).slice(0, 16);
