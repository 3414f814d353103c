import { sql, type Fragment } from '../sql.js';

/** The columns that the importer writes, with their SQL types. */
const TABLES = {
  sessions: {
    id: 'int8',
    change: 'int8',
    started_at: 'int8',
    duration: 'float8',
    src_asn: 'int8',
    dst_asn: 'int8',
    src_port: 'int4',
    dst_port: 'int4',
    event_count: 'int4',
    attempt_count: 'int4',
    malware_count: 'int4',
    traffic_type: 'text',
    protocol: 'text',
    src_ip: 'text',
    src_network: 'text',
    src_country: 'text',
    dst_ip: 'text',
    dst_country: 'text',
    sensor: 'text',
    commands: 'text',
    script_id: 'text',
    session: 'text',
    logged_sensor: 'text',
    label: 'text',
    logged_session: 'text',
    summary: 'text',
  },
  attempts: {
    id: 'int8',
    session_id: 'int8',
    position: 'int4',
    attempt_login: 'text',
    attempt_username: 'text',
    attempt_password: 'text',
    attempt_credentials: 'text',
  },
  malware: {
    id: 'int8',
    session_id: 'int8',
    position: 'int4',
    malware_type: 'text',
    malware_hash: 'text',
    malware_site: 'text',
    url: 'text',
    filename: 'text',
  },
  facts: { session_id: 'int8', dimension: 'int2', key: 'text' },
  packs: { session_id: 'int8', part: 'int4', last_time: 'int8', payloads: 'uuid[]', events: 'text' },
  payloads: { hash: 'uuid', fields: 'text' },
  terms: {
    dimension: 'int2',
    key: 'text',
    long_text: 'text',
    attacks: 'int8',
    scans: 'int8',
    attempts: 'int8',
    malware: 'int8',
  },
  daily_counts: { dimension: 'int2', day: 'int4', key: 'text', attacks: 'int4', scans: 'int4' },
} as const;

export type Table = keyof typeof TABLES;

/** These are never empty, so null can travel as the empty text. */
const NULLABLE = ['label', 'logged_session', 'summary', 'long_text'] as const;
type Nullable = (typeof NULLABLE)[number];
type ValueOf<Type> = Type extends 'text' | 'uuid' ? string : Type extends 'uuid[]' ? string[] : number;

export type Row<Name extends Table> = {
  -readonly [Column in keyof (typeof TABLES)[Name]]:
    ValueOf<(typeof TABLES)[Name][Column]> | (Column extends Nullable ? null : never);
};

const columnsOf = (table: Table): [name: string, type: string][] => Object.entries(TABLES[table]);

const namesOf = (table: Table): Fragment => sql.unsafe(Object.keys(TABLES[table]).join());
const isNullable = (name: string): boolean => (NULLABLE as readonly string[]).includes(name);

const SEPARATOR = '\x1e';

/** Every number in these tables fits a double, which the driver parses. */
export function selectRows(table: Table): Fragment {
  const columns = columnsOf(table).map(([name, type]) => (type === 'int8' ? `${name}::float8` : name));
  return sql`select ${sql.unsafe(columns.join())} from ${sql(table)}`;
}

/** Joined texts are several times quicker than an array, for the driver to write and for the server to read. */
function textArray(texts: unknown[]): Fragment {
  const isPlain = texts.every((text) => typeof text !== 'string' || !text.includes(SEPARATOR));
  if (!isPlain || texts.length < 2) return sql`${texts as string[]}::text[]`;
  return sql`string_to_array(${texts.join(SEPARATOR)}::text, ${SEPARATOR}::text)`;
}

/** The rows as a query. It is one statement whatever their number: an array a column. */
function givenRows<Name extends Table>(table: Name, rows: readonly Row<Name>[]): Fragment {
  const columns = columnsOf(table);
  const arrays = columns.map(([name, type]) => {
    const values: unknown[] = rows.map((row) => row[name as keyof Row<Name>]);
    // unnest would flatten an array of arrays, so each travels as text.
    if (type === 'uuid[]') return textArray(values.map((hashes) => `{${String(hashes)}}`));
    return type === 'text' ? textArray(values) : sql`${`{${values.join()}}`}::text::${sql.unsafe(type)}[]`;
  });
  const typed = columns.map(([name, type]) => `${isNullable(name) ? `nullif(${name}, '')` : name}::${type} as ${name}`);
  return sql`select ${sql.unsafe(typed.join())} from unnest(${sql`,`.join(arrays)}) as given (${namesOf(table)})`;
}

export function insertRows<Name extends Table>(table: Name, rows: readonly Row<Name>[]): Fragment {
  return sql`insert into ${sql(table)} (${namesOf(table)}) ${givenRows(table, rows)}`;
}

/** Adds differences to rows of counts. A row that counts no session any more is deleted. */
export function addCounts<Name extends 'terms' | 'daily_counts'>(table: Name, rows: readonly Row<Name>[]): Fragment {
  const names = Object.keys(TABLES[table]);
  const each = (kept: string[], write: (name: string) => string, separator: string = ', '): Fragment =>
    sql.unsafe(
      names
        .filter((name) => kept.includes(name))
        .map(write)
        .join(separator),
    );
  return sql`
    merge into ${sql(table)} stored using (${givenRows(table, rows)}) given
    on ${each(['dimension', 'day', 'key'], (name) => `stored.${name} = given.${name}`, ' and ')}
    when matched and stored.attacks + stored.scans + given.attacks + given.scans <= 0 then delete
    when matched then update set
      ${each(['attacks', 'scans', 'attempts', 'malware'], (name) => `${name} = stored.${name} + given.${name}`)}
    when not matched and given.attacks + given.scans > 0 then
      insert (${namesOf(table)}) values (${each(names, (name) => `given.${name}`)})`;
}
