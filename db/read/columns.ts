// Statements call `sessions` s, `attempts` a, `malware` m, `facts` f and `terms` t.
import { isDimensionField } from '../../domain/query/dimensions.js';
import { FIELDS, type FieldName, type Owner } from '../../domain/query/fields.js';
import { sql, type Fragment } from '../sql.js';
import { codeOf, valueOfKey } from '../schema/terms.js';

const RENAMED: Partial<Record<FieldName, string>> = {
  session_id: 's.id',
  timestamp: 's.started_at',
  attempt_id: 'a.id',
  attempt_session: 's.session',
  malware_id: 'm.id',
  malware_session: 's.session',
};

const ALIASES: Partial<Record<Owner, string>> = { session: 's', attempt: 'a', malware: 'm' };

/** For a dimension, this is its key. */
export function columnOf(field: FieldName): Fragment {
  const alias = ALIASES[FIELDS[field].owner];
  return sql.unsafe(RENAMED[field] ?? (alias ? `${alias}.${field}` : 'f.key'));
}

/** Whether the field's column can hold a hash in place of the value. */
export const canBeLong = (field: FieldName): boolean =>
  isDimensionField(field) &&
  FIELDS[field].type === 'text' &&
  !FIELDS[field].choices &&
  FIELDS[field].spelling !== 'country';

export const valueOf = (field: FieldName, key: Fragment = columnOf(field)): Fragment =>
  isDimensionField(field) && canBeLong(field) ? valueOfKey(field, key) : key;

/** The table of a session's records of one kind, under its alias. */
export function tableOf(owner: Owner): Fragment {
  if (owner === 'session') return sql`sessions s`;
  if (owner === 'attempt') return sql`attempts a`;
  if (owner === 'malware') return sql`malware m`;
  return sql`(select session_id, key from facts where dimension = ${codeOf(owner)}) f`;
}

export const sessionIdOf = (owner: Owner): Fragment =>
  sql.unsafe(owner === 'session' ? 's.id' : `${ALIASES[owner] ?? 'f'}.session_id`);

/** Records of one kind, each with its session. The planner drops the join where nothing uses the session. */
export const withSessions = (owner: Owner): Fragment =>
  owner === 'session' ? tableOf(owner) : sql`${tableOf(owner)} left join sessions s on s.id = ${sessionIdOf(owner)}`;
