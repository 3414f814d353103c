import type { Database } from '../engine/database.js';
import { sql, type Run } from '../sql.js';

/** What a reader of logs must remember between runs. A value of `undefined` forgets it. */
export interface Bookmark {
  key: string;
  value: unknown;
}

export async function readBookmarks(database: Database): Promise<Map<string, unknown>> {
  const rows = await database.sql<Bookmark[]>`select key, value from bookmarks`;
  return new Map(rows.map(({ key, value }) => [key, value]));
}

export async function saveBookmarks(run: Run, bookmarks: readonly Bookmark[]): Promise<void> {
  if (bookmarks.length === 0) return;
  const latest = new Map(bookmarks.map(({ key, value }) => [key, value === undefined ? null : JSON.stringify(value)]));
  await run(sql`
    with given as (select * from unnest(${[...latest.keys()]}::text[], ${[...latest.values()]}::text[]) as given (key, value)),
    forgotten as (delete from bookmarks where key in (select key from given where value is null))
    insert into bookmarks select key, value::jsonb from given where value is not null
    on conflict (key) do update set value = excluded.value`);
}
