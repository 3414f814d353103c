import type { Connection } from '../../sql.js';

export interface Column {
  name: string;
  /** Its name in the catalog. */
  type: string;
  /** Its values may be long. */
  variable: boolean;
}

export interface Table {
  name: string;
  /** Without generated ones. */
  columns: Column[];
}

/** The tables that migrations made, so that a new one is backed up with no code of its own. */
export async function listTables(connection: Connection): Promise<Table[]> {
  return connection<Table[]>`
    select name, json_agg(
      json_build_object('name', attname, 'type', typname, 'variable', attlen < 0)
      order by attnum
    ) as columns
    from (select distinct unnest(tables) as name from unwanted_traffic_migrations) ours
    join pg_attribute on attrelid = to_regclass(quote_ident(name))
    join pg_type on pg_type.oid = atttypid
    where attnum > 0 and not attisdropped and attgenerated = ''
    group by name
    order by name collate "C"`;
}

/** The indexes that can be dropped and made again: those that no constraint rests on. */
export async function listIndexes(connection: Connection, table: string): Promise<{ name: string; create: string }[]> {
  return connection<{ name: string; create: string }[]>`
    select relname as name, pg_get_indexdef(indexrelid) as create
    from pg_index join pg_class on pg_class.oid = indexrelid
    where indrelid = to_regclass(quote_ident(${table}))
      and not exists (select from pg_constraint where conindid = indexrelid)`;
}
