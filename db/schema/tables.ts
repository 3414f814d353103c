import { textArray } from '../packed.js';
import { listOf, sql, type Fragment } from '../sql.js';

/** The columns that the importer writes, with their SQL types. A `?` marks those that can be null. */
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
    label: 'text?',
    logged_session: 'text?',
    summary: 'text?',
    command_count: 'int4?',
    traits: 'uuid?',
    honeypot: 'text?',
    session_stage: 'text?',
    shared_facts: 'int8?',
    recordings: 'uuid[]?',
  },
  attempts: {
    id: 'int8',
    session_id: 'int8',
    position: 'int4',
    attempt_login: 'text',
    attempt_username: 'text',
    attempt_password: 'text?',
    attempt_credentials: 'text?',
    happened_at: 'int8?',
    attempt_method: 'text?',
  },
  malware: {
    id: 'int8',
    session_id: 'int8',
    position: 'int4',
    malware_type: 'text',
    malware_hash: 'text',
    malware_site: 'text',
    malware_url: 'text',
    malware_filename: 'text',
    happened_at: 'int8?',
    malware_delivered: 'text?',
    malware_size: 'int8?',
    malware_kind: 'text?',
    malware_architecture: 'text?',
    malware_content: 'text?',
  },
  samples: {
    size: 'int8',
    content_size: 'int8',
    is_static: 'bool',
    is_upx: 'bool',
    is_cut: 'bool',
    hash: 'text',
    md5: 'text',
    sha1: 'text',
    content_hash: 'text',
    content_md5: 'text',
    content_sha1: 'text',
    kind: 'text',
    media_type: 'text',
    architecture: 'text',
    byte_order: 'text',
    urls: 'jsonb',
    fetched_urls: 'jsonb',
    text: 'text?',
  },
  recordings: { started_at: 'int8', file_bytes: 'int8', name: 'uuid', owner: 'text', ending: 'text', frames: 'text' },
  facts: { fact_set: 'int8', dimension: 'int2', key: 'text', detail: 'jsonb?' },
  fact_sets: { id: 'int8', sessions: 'int8', hash: 'uuid' },
  traits: { hash: 'uuid', dimension: 'int2', key: 'text' },
  packs: { session_id: 'int8', part: 'int4', last_time: 'int8', payloads: 'uuid[]', events: 'text' },
  payloads: { hash: 'uuid', fields: 'text' },
  terms: {
    dimension: 'int2',
    key: 'text',
    attacks: 'int8',
    scans: 'int8',
    attempts: 'int8',
    malware: 'int8',
  },
  texts: { key: 'text', bytes: 'int4', head: 'text', parts: 'uuid[]?' },
  text_parts: { hash: 'uuid', text: 'text' },
  pruned_sessions: { first_time: 'int8', last_time: 'int8', logged_session: 'text', logged_sensor: 'text' },
} as const;

export type Table = keyof typeof TABLES;

const TYPES = {
  bool: sql`bool`,
  int2: sql`int2`,
  int4: sql`int4`,
  int8: sql`int8`,
  float8: sql`float8`,
  text: sql`text`,
  uuid: sql`uuid`,
  'uuid[]': sql`uuid[]`,
  jsonb: sql`jsonb`,
};
type SqlType = keyof typeof TYPES;

/** A `jsonb` value is its text. */
type ValueOf<Type> = Type extends `${infer Base}?`
  ? ValueOf<Base> | null
  : Type extends 'text' | 'uuid' | 'jsonb'
    ? string
    : Type extends 'uuid[]'
      ? string[]
      : Type extends 'bool'
        ? boolean
        : number;

export type Row<Name extends Table> = {
  -readonly [Column in keyof (typeof TABLES)[Name]]: ValueOf<(typeof TABLES)[Name][Column]>;
};

const columnsOf = (table: Table): [name: string, type: SqlType][] =>
  Object.entries(TABLES[table]).map(([name, type]) => [name, type.replace('?', '') as SqlType]);

const namesOf = (table: Table): Fragment => listOf(columnsOf(table).map(([name]) => sql`${sql(name)}`));

/** Every number in these tables fits a double, which the driver parses. */
const READ_AS: Partial<Record<SqlType, Fragment>> = {
  int8: sql`::float8`,
  jsonb: sql`::text`,
  'uuid[]': sql`::text[]`,
};

export function selectRows(table: Table): Fragment {
  const columns = columnsOf(table).map(([name, type]) => sql`${sql(name)}${READ_AS[type] ?? sql``}`);
  return sql`select ${listOf(columns)} from ${sql(table)}`;
}

function arrayOf(type: SqlType, values: unknown[]): Fragment {
  // unnest would flatten an array of arrays, so each travels as text.
  if (type === 'uuid[]') return textArray(values.map((hashes) => (hashes ? `{${String(hashes)}}` : null)));
  if (type === 'text' || type === 'jsonb') return textArray(values as (string | null)[]);
  const spelled = values.includes(null) ? values.map((value) => value ?? 'null') : values;
  return sql`${`{${spelled.join()}}`}::text::${TYPES[type]}[]`;
}

/** Each column's values. Walking a row's own keys is several times as fast as asking it for each column by name. */
function byColumn(rows: readonly Record<string, unknown>[]): Map<string, unknown[]> {
  const columns = new Map<string, unknown[]>();
  const [names, lists]: [string[], unknown[][]] = [[], []];
  for (const [at, row] of rows.entries()) {
    let place = 0;
    for (const name in row) {
      // Rows nearly always have their keys in the same order as the row before.
      if (names[place] !== name) {
        names[place] = name;
        lists[place] = columns.get(name) ?? columns.set(name, new Array(rows.length).fill(null)).get(name)!;
      }
      lists[place++]![at] = row[name] ?? null;
    }
  }
  return columns;
}

/** The rows as a query. It is one statement whatever their number: an array a column. */
export function givenRows<Name extends Table>(table: Name, rows: readonly Row<Name>[]): Fragment {
  const columns = columnsOf(table);
  const values = byColumn(rows);
  const arrays = columns.map(([name, type]) => arrayOf(type, values.get(name) ?? rows.map(() => null)));
  const typed = columns.map(([name, type]) => sql`${sql(name)}::${TYPES[type]}`);
  return sql`select ${listOf(typed)} from unnest(${listOf(arrays)}) as given (${namesOf(table)})`;
}

export function insertRows<Name extends Table>(table: Name, rows: readonly Row<Name>[]): Fragment {
  return sql`insert into ${sql(table)} (${namesOf(table)}) ${givenRows(table, rows)}`;
}
