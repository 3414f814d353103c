// Statements call `sessions` s, `attempts` a, `malware` m, `facts` f and `terms` t.
import { isDimensionField } from '../../domain/query/dimensions.js';
import { FIELDS, isTrait, type FieldName, type RecordKind } from '../../domain/query/fields.js';
import { sql, type Fragment } from '../sql.js';
import { codeOf } from '../schema/terms.js';
import { textOfKey } from '../schema/texts.js';

const RENAMED: Partial<Record<FieldName, string>> = {
  session_id: 's.id',
  timestamp: 's.started_at',
  attempt_id: 'a.id',
  attempt_session: 's.session',
  malware_id: 'm.id',
  malware_session: 's.session',
};

const ALIASES: Partial<Record<RecordKind, string>> = { session: 's', attempt: 'a', malware: 'm' };

/** For a dimension, this is its key. */
export function columnOf(field: FieldName): Fragment {
  const alias = ALIASES[FIELDS[field].record];
  if (field === 'forwarding_port') return sql`f.key::int4`;
  return sql.unsafe(RENAMED[field] ?? (alias ? `${alias}.${field}` : 'f.key'));
}

/** Whether the field's column can hold a hash in place of the value. */
export const canBeLong = (field: FieldName): boolean =>
  isDimensionField(field) &&
  FIELDS[field].type === 'text' &&
  !FIELDS[field].choices &&
  FIELDS[field].spelling !== 'country';

export const valueOf = (field: FieldName, key: Fragment = columnOf(field)): Fragment =>
  isDimensionField(field) && canBeLong(field) ? textOfKey(key) : key;

/** The table of a session's records of one kind, under its alias. */
export function tableOf(record: RecordKind): Fragment {
  if (record === 'session') return sql`sessions s`;
  if (record === 'attempt') return sql`attempts a`;
  if (record === 'malware') return sql`malware m`;
  if (isTrait(record)) {
    return sql`(select o.id as session_id, key from sessions o join traits on hash = o.traits and dimension = ${codeOf(record)}) f`;
  }
  return sql`(select session_id, key from facts where dimension = ${codeOf(record)}) f`;
}

export const sessionIdOf = (record: RecordKind): Fragment =>
  sql.unsafe(record === 'session' ? 's.id' : `${ALIASES[record] ?? 'f'}.session_id`);

/** Records of one kind, each with its session. The planner drops the join where nothing uses the session. */
export const withSessions = (record: RecordKind): Fragment =>
  record === 'session'
    ? tableOf(record)
    : sql`${tableOf(record)} left join sessions s on s.id = ${sessionIdOf(record)}`;
