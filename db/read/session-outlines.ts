// Reads some fields of a few sessions from the snapshot itself, so that they agree with the rest of an answer.
import { oneOf, allOf, EVERYTHING, type Condition } from '../../domain/query/condition.js';
import { FIELDS, type FieldName } from '../../domain/query/fields.js';
import type { Value } from '../../domain/records.js';
import { listOf, nameOf, sql } from '../sql.js';
import { canBeLong, valueOfKey } from './long-texts.js';
import type { ScopedSnapshot } from './snapshot.js';

export type Outline = { session_id: number } & Record<string, Value>;

/**
 * A row for each of the sessions, or for each of their records if a field is a record's, in the order of the first
 * field. A long value is cut to `length` characters.
 */
export async function readOutlines(
  { matching, dialect, run }: ScopedSnapshot,
  ids: number[],
  fields: readonly FieldName[],
  length: number,
  condition: Condition = EVERYTHING,
): Promise<Outline[]> {
  if (ids.length === 0) return [];
  const kinds = [...new Set(fields.map((field) => FIELDS[field].record))];
  const { from } = await matching(kinds, allOf([oneOf('session_id', ids), condition]), [...fields]);
  const decoded = fields.map((field, place) => dialect.decoded(field, sql`t.${nameOf(field)}`, `values${place}`));
  const columns = fields.flatMap((field, place) => [
    sql`${decoded[place]!.key} as ${nameOf(field)}`,
    canBeLong(field) && sql`${decoded[place]!.start(length)} as ${nameOf(`${field}_start`)}`,
  ]);
  // The limit drops nothing. It tells DuckDB how few rows there are, which it then looks up in the dictionaries.
  const limit = kinds.every((kind) => kind === 'session') ? sql`limit ${ids.length}::int8` : sql``;
  const rows = await run<Record<string, string>>(sql`
    select t.session_id, ${listOf(columns)}
    from (select distinct session_id, ${listOf(fields.map(nameOf))} ${from} ${limit}) t ${sql` `.join(decoded.map(({ join }) => join))}
    order by ${listOf(decoded[0]!.order)}`);
  const valueOf = (row: Record<string, string>, field: FieldName): Value => {
    if (['integer', 'decimal', 'time'].includes(FIELDS[field].type)) return Number(row[field]);
    return canBeLong(field) ? valueOfKey(row[field]!, row[`${field}_start`]) : row[field]!;
  };
  return rows.map((row) => ({
    session_id: Number(row.session_id),
    ...Object.fromEntries(fields.map((field) => [field, valueOf(row, field)])),
  }));
}
