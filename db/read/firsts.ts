// The statement that finds each value's first session: the earliest by time, and then by id.
import { hash } from 'node:crypto';
import { FIRST_FIELDS, type FirstField } from '../../domain/highlights/highlight.js';
import {
  allOf,
  between,
  EVERYTHING,
  isEverything,
  not,
  oneOf,
  sideBySide,
  type Condition,
} from '../../domain/query/condition.js';
import type { CountedField } from '../../domain/query/dimensions.js';
import { codeOf } from '../schema/terms.js';
import { integer, nameOf, sql, type Fragment } from '../sql.js';
import type { ScopedSnapshot } from './snapshot.js';

/** The sessions that began at the second `since` or later. None of them has an id below `lowestId`. */
export interface Recent {
  since: number;
  lowestId: number;
}

/** The field that holds the values of a kind of first. */
export const storedFieldOf = (field: FirstField): CountedField =>
  field === 'malware_hash' ? 'malware_content' : field;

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

const idTest = (operator: '<=' | '>' | '>=', value: number): Condition => ({
  kind: 'test',
  field: 'session_id',
  operator,
  value,
});

/**
 * A query with a row for each value of these sessions: the place of its `field` in `FIRST_FIELDS`, its stored `value`,
 * its `first` session as `Dialect.timeAndId`, and how many `sessions` have it.
 */
async function firstsAmong(
  { matching, dialect }: Pick<ScopedSnapshot, 'matching' | 'dialect'>,
  among: Condition,
  isKept: (field: FirstField) => Fragment = () => sql`true`,
): Promise<{ found: Fragment }> {
  const sessions = (await matching(['session'], among, ['script_id', 'commands'])).from;
  const files = (await matching(['malware'], allOf([among, IS_DELIVERED_FILE]), ['malware_content'])).from;
  const first = sql`min(${dialect.timeAndId.of}) as "first"`;

  function valuesOf(field: FirstField): Fragment {
    if (field === 'malware_hash')
      return sql`select malware_content as value, ${first}, count(distinct session_id) as sessions ${files} group by 1`;
    const groups = {
      script_id: sql`typed where script_id <> ${dialect.empty}`,
      tag: sql`by_traits join ${dialect.membersOf('tag')} using (traits)`,
      planted_key: sql`typed join ${dialect.membersOf('planted_key')} using (fact_set)`,
      command_url: sql`typed join ${dialect.membersOf('command_url')} using (fact_set)`,
    }[field];
    return sql`select ${nameOf(field)} as value, min("first") as "first", sum(sessions) as sessions from ${groups} group by 1`;
  }
  const ofFields = FIRST_FIELDS.map(
    (field, place) => sql`
      select ${integer(place)} as field, value, "first", sessions::int8 as sessions from (${valuesOf(field)}) found where ${isKept(field)}`,
  );
  // Sessions share their sets, so each set's first session is found before the sets are taken apart. Scripts, keys and
  // URLs are read from commands, which few sessions have.
  return {
    found: sql`
      with typed as materialized (
        select fact_set, script_id, ${first}, count(*) as sessions ${sessions} and commands <> ${dialect.empty} group by 1, 2),
      by_traits as (select traits, ${first}, count(*) as sessions ${sessions} group by 1)
      ${sql` union all `.join(ofFields)}`,
  };
}

/** The rows of `Snapshot.settledFirsts`. */
export const firstsUpTo = (
  snapshot: Pick<ScopedSnapshot, 'matching' | 'dialect'>,
  id: number,
): Promise<{ found: Fragment }> => firstsAmong(snapshot, idTest('<=', id));

async function firstsOfAll(snapshot: ScopedSnapshot): Promise<{ found: Fragment }> {
  const settled = isEverything(snapshot.scope) ? await snapshot.settledFirsts?.() : undefined;
  if (!settled) return firstsAmong(snapshot, EVERYTHING);
  const { found } = await firstsAmong(snapshot, idTest('>', settled.upToId));
  return {
    found: sql`select field, value, min("first") as "first", sum(sessions)::int8 as sessions
      from (select * from ${settled.table} union all select * from (${found}) newest) both_parts group by 1, 2`,
  };
}

/**
 * A query of every first, with the place of its `field` in `FIRST_FIELDS`, its stored `value`, its `session_id`, and how
 * many `sessions` have it. With `recent`, it reads only those sessions and gives only their firsts. That needs
 * PostgreSQL's stored counts, and so cannot keep to a scope.
 */
export async function findFirsts(snapshot: ScopedSnapshot, recent?: Recent): Promise<{ firsts: Fragment }> {
  const { found } = recent
    ? await firstsAmong(
        snapshot,
        allOf([between(recent.since, Number.MAX_SAFE_INTEGER), idTest('>=', recent.lowestId)]),
        (field) => isOnlyRecent(field, recent),
      )
    : await firstsOfAll(snapshot);
  return {
    firsts: sql`select field, value, ${snapshot.dialect.timeAndId.idIn(sql`"first"`)} as session_id, sessions from (${found}) found`,
  };
}
