// The statement that finds each value's first session: the earliest by time, and then by id.
import { hash } from 'node:crypto';
import { FIRST_FIELDS, type FirstField } from '../../domain/highlights/highlight.js';
import { allOf, between, EVERYTHING, not, oneOf, sideBySide, type Condition } from '../../domain/query/condition.js';
import type { CountedField } from '../../domain/query/dimensions.js';
import { codeOf } from '../schema/terms.js';
import { integer, nameOf, sql, type Fragment } from '../sql.js';
import { linkOf } from './compile.js';
import type { ScopedSnapshot } from './snapshot.js';

/** The sessions from this second on, none of which has a lower id than this. */
export interface Recent {
  since: number;
  lowestId: number;
}

/** The field that holds the values of a kind of first. */
export const storedFieldOf = (field: FirstField): CountedField => (field === 'malware_hash' ? 'malware_content' : field);

/** A file that was delivered, and is neither cut off nor empty. */
export const IS_DELIVERED_FILE: Condition = sideBySide([
  ['malware_delivered', oneOf('malware_delivered', ['true'])],
  ['malware_content', not(oneOf('malware_content', ['', hash('sha256', '')]))],
]);

/** For PostgreSQL alone: a test that no session before the recent ones has the value. */
function isOnlyRecent(field: FirstField, { since }: Recent): Fragment {
  if (field !== 'malware_hash')
    return sql`sessions = (select attacks + scans from terms where dimension = ${codeOf(field)} and key = value)`;
  // The stored count of a file includes the sessions in which a shell only wrote it.
  return sql`not exists (
    select from malware m join sessions earlier on earlier.id = m.session_id
    where m.malware_hash = any(array(select hash from samples where content_hash = value) || value)
      and m.malware_delivered = 'true' and m.malware_content = value and earlier.started_at < ${since}::int8 offset 0)`;
}

/**
 * A query of every first, with the place of its `field` in `FIRST_FIELDS`, its stored `value`, its `session_id`, and how
 * many `sessions` have it. With `recent`, it reads only those sessions and gives only their firsts. That needs
 * PostgreSQL's stored counts, and so cannot keep to a scope.
 */
export async function findFirsts({ matching, dialect }: ScopedSnapshot, recent?: Recent): Promise<{ firsts: Fragment }> {
  const among = recent
    ? allOf([between(recent.since, Number.MAX_SAFE_INTEGER), { kind: 'test', field: 'session_id', operator: '>=', value: recent.lowestId }])
    : EVERYTHING;
  const sessions = (await matching(['session'], among, ['script_id'])).from;
  const files = (await matching(['malware'], allOf([among, IS_DELIVERED_FILE]), ['malware_content'])).from;
  const first = sql`min(${dialect.timeAndId.of}) as "first"`;
  // Sessions share their sets, so each set's first session is found before the sets are taken apart.
  const bySet = (link: Fragment): Fragment => sql`select ${link}, ${first}, count(*) as sessions ${sessions} group by 1`;

  function valuesOf(field: FirstField): Fragment {
    if (field === 'script_id')
      return sql`select script_id as value, ${first}, count(*) as sessions ${sessions} and script_id <> ${dialect.empty} group by 1`;
    if (field === 'malware_hash')
      return sql`select malware_content as value, ${first}, count(distinct session_id) as sessions ${files} group by 1`;
    return sql`select ${nameOf(field)} as value, min("first") as "first", sum(sessions) as sessions
      from ${field === 'tag' ? sql`by_traits` : sql`by_facts`} join ${dialect.membersOf(field)} using (${linkOf(field)}) group by 1`;
  }
  const ofFields = FIRST_FIELDS.map(
    (field, place) => sql`
      select ${integer(place)} as field, value, ${dialect.timeAndId.idIn(sql`"first"`)} as session_id, sessions::int8 as sessions
      from (${valuesOf(field)}) found ${recent ? sql`where ${isOnlyRecent(field, recent)}` : sql``}`,
  );
  return {
    firsts: sql`with by_facts as materialized (${bySet(sql`fact_set`)}), by_traits as (${bySet(sql`traits`)})
      ${sql` union all `.join(ofFields)}`,
  };
}
