// Chooses and ranks the sessions that have a first, and reads what their items show.
import {
  COMMANDS_START,
  FIRST_FIELDS,
  MOST_FIRSTS_A_FIELD,
  type Highlight,
  type HighlightsQuery,
} from '../../domain/highlights/highlight.js';
import { ofSession } from '../../domain/query/condition.js';
import { FIELDS } from '../../domain/query/fields.js';
import type { Value } from '../../domain/records.js';
import { httpTime } from '../../domain/time.js';
import { integer, listOf, sql, type Fragment } from '../sql.js';
import { findFirsts, IS_DELIVERED_FILE, storedFieldOf, type Recent } from './firsts.js';
import { inlineBytesFor, valueOfKey } from './long-texts.js';
import { readOutlines } from './session-outlines.js';
import type { ScopedSnapshot } from './snapshot.js';

export const OUTLINED = [
  'session',
  'timestamp',
  'sensor',
  'src_ip',
  'src_country',
  'session_stage',
  'commands',
] as const;

interface FirstRow extends Record<'session_id' | 'total' | 'sessions' | 'found', Value> {
  field: number;
  key: string;
  text: string | null;
}

/** A query of the chosen sessions among those in `firsts`, each with its `place` and the `total` of all that match. */
async function choose({ matching, dialect }: ScopedSnapshot, query: HighlightsQuery): Promise<{ chosen: Fragment }> {
  const { from } = await matching(['session'], ofSession(query.condition), ['session_stage']);
  const stage = dialect.decoded('session_stage', sql`t.session_stage`, 'stages');
  const ranks = FIELDS.session_stage.choices!.map((name, rank) => sql`when ${name}::text then ${integer(rank)}`);
  const order = {
    timestamp: sql`"timestamp", session_id`,
    '-timestamp': sql`"timestamp" desc, session_id desc`,
    telling: sql`case ${stage.order[0]!} ${sql` `.join(ranks)} end desc, fields desc, coalesce(tags, 0) desc, "timestamp", session_id`,
  }[query.sort ?? 'telling'];
  return {
    chosen: sql`
      select session_id, row_number() over (order by ${order}) as place, count(*) over () as total
      from (select session_id, "timestamp", session_stage, traits ${from} and ${dialect.isAmongFew(sql`session_id`, sql`select session_id from firsts`)}) t
      join (select session_id, count(distinct field) as fields from firsts group by 1) held using (session_id)
      left join (select traits, count(*) as tags from ${dialect.membersOf('tag')} group by 1) tagged using (traits)
      ${stage.join} order by place limit ${query.top}::int8`,
  };
}

async function readFirsts(snapshot: ScopedSnapshot, query: HighlightsQuery, recent?: Recent): Promise<FirstRow[]> {
  const [{ firsts }, { chosen }] = [await findFirsts(snapshot, recent), await choose(snapshot, query)];
  const ofFields = FIRST_FIELDS.map((field, place) => {
    const { join, key, text, start, order } = snapshot.dialect.decoded(storedFieldOf(field), sql`t.value`, 'named');
    const shown = query.cutAt ? start(query.cutAt) : text(inlineBytesFor(query.top * MOST_FIRSTS_A_FIELD));
    return sql`
      select place, total, session_id, field, sessions, ${key} as key, ${shown} as text,
        count(*) over (partition by session_id) as found,
        row_number() over (partition by session_id order by ${listOf(order)}) as rank
      from (select * from firsts join chosen using (session_id) where field = ${integer(place)}) t ${join}`;
  });
  return snapshot.run(sql`
    with firsts as materialized (${firsts}), chosen as materialized (${chosen})
    select * from (${sql` union all `.join(ofFields)}) listed where rank <= ${integer(MOST_FIRSTS_A_FIELD)}
    order by place, field, rank`);
}

/** `recent` is for alerts: see `findFirsts`. */
export async function listHighlights(
  snapshot: ScopedSnapshot,
  query: HighlightsQuery,
  recent?: Recent,
): Promise<{ items: Highlight[]; total: number }> {
  const rows = await readFirsts(snapshot, query, recent);
  const ids = [...new Set(rows.map((row) => Number(row.session_id)))];
  const items = new Map<number, Highlight>();
  for (const outline of await readOutlines(snapshot, ids, OUTLINED, COMMANDS_START)) {
    const shown = { timestamp: httpTime(Number(outline.timestamp)), tags: [], firsts: [], numberFirsts: {} };
    items.set(outline.session_id, { ...(outline as unknown as Highlight), ...shown });
  }
  for (const { session_id, tag } of await readOutlines(snapshot, ids, ['tag'], COMMANDS_START))
    items.get(session_id)!.tags.push(String(tag));

  const withFiles = [
    ...new Set(rows.filter((row) => FIRST_FIELDS[row.field] === 'malware_hash').map((row) => Number(row.session_id))),
  ];
  const files = await readOutlines(snapshot, withFiles, ['malware_hash', 'malware_content'], 64, IS_DELIVERED_FILE);
  const captured = new Map(
    files.toReversed().map((file) => [`${file.session_id} ${file.malware_content}`, String(file.malware_hash)]),
  );
  for (const { session_id, field: place, key, text, sessions, found } of rows) {
    const [item, field, value] = [items.get(Number(session_id))!, FIRST_FIELDS[place]!, valueOfKey(key, text)];
    const file = field === 'malware_hash' && { malware_hash: captured.get(`${session_id} ${value}`) };
    item.firsts.push({ field, value, numberSessions: String(sessions), ...file });
    item.numberFirsts[field] = String(found);
  }
  return { items: ids.map((id) => items.get(id)!), total: Number(rows[0]?.total ?? 0) };
}
