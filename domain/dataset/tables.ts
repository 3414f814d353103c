// The files of a data set. The Parquet columns, the descriptor's schemas and the README all come from this table.

/** The types are named as in the Table Schema standard. An `array` holds texts, and an `object` is JSON in a text. */
export type ColumnType = 'integer' | 'number' | 'string' | 'boolean' | 'datetime' | 'array' | 'object';

export interface Column {
  name: string;
  type: ColumnType;
  description: string;
}

export type TableName = 'sessions' | 'attempts' | 'malware' | 'events' | 'samples';

export interface Table {
  name: TableName;
  description: string;
  primaryKey?: string;
  /** The column that holds a value of `session` in the table of sessions. */
  sessionKey?: string;
  columns: Column[];
}

const columns = (...rows: [string, ColumnType, string][]): Column[] =>
  rows.map(([name, type, description]) => ({ name, type, description }));

const OF_SESSION = "Its session's `session`.";

const TABLES: Table[] = [
  {
    name: 'sessions',
    description: 'One row for each connection to a sensor.',
    primaryKey: 'session_id',
    columns: columns(
      ['session_id', 'integer', 'The number of the session in the store.'],
      ['session', 'string', 'The identifier that the other files refer to.'],
      ['timestamp', 'datetime', 'When it began, to the second.'],
      ['duration', 'number', 'In seconds.'],
      ['sensor', 'string', 'The sensor that it reached.'],
      ['honeypot', 'string', 'The program that logged it.'],
      ['protocol', 'string', 'Such as `ssh` or `telnet`.'],
      ['traffic_type', 'string', '`attack` once the visitor tried to log in, run, copy or forward; else `scan`.'],
      ['session_stage', 'string', 'How far it got: `scan`, `refused`, `logged-in`, `commands` or `delivery`.'],
      ['src_ip', 'string', 'The source address; empty if unknown.'],
      ['src_port', 'integer', 'The source port; 0 if unknown.'],
      ['src_asn', 'integer', "The source's autonomous system; 0 if unknown."],
      ['src_country', 'string', "The source's country, or `Unknown`."],
      ['dst_ip', 'string', "The sensor's address, or a stand-in for it; empty if unknown."],
      ['dst_port', 'integer', "The sensor's port; 0 if unknown."],
      ['dst_asn', 'integer', "The sensor's autonomous system; 0 if unknown or withheld."],
      ['dst_country', 'string', "The sensor's country, or `Unknown`."],
      ['commands', 'string', 'The command lines, joined by line feeds.'],
      ['script_id', 'string', 'The same for sessions whose commands differ only in what varies between runs.'],
      ['attempt_count', 'integer', 'Its rows in `attempts`.'],
      ['command_count', 'integer', 'How many command lines it typed.'],
      ['malware_count', 'integer', 'Its rows in `malware`.'],
      ['tag', 'array', 'A list of what rules recognised in it. The built-in rules are model-written.'],
      ['technique', 'array', 'A list of its MITRE ATT&CK techniques, with the parent of each sub-technique.'],
    ),
  },
  {
    name: 'attempts',
    description: 'One row for each login attempt.',
    primaryKey: 'attempt_id',
    sessionKey: 'attempt_session',
    columns: columns(
      ['attempt_id', 'integer', 'The number of the attempt in the store.'],
      ['attempt_session', 'string', OF_SESSION],
      ['attempt_time', 'datetime', 'When it was made, to the second.'],
      ['attempt_login', 'boolean', 'Whether the honeypot accepted it.'],
      ['attempt_method', 'string', '`password`, `publickey` or `none`. Count passwords only where it is `password`.'],
      ['attempt_username', 'string', 'The username.'],
      ['attempt_password', 'string', 'The password; empty for the other methods too.'],
      ['attempt_credentials', 'string', 'The username and the password, with two vertical bars between them.'],
    ),
  },
  {
    name: 'malware',
    description:
      'One row for each file that was downloaded, uploaded or written. The files themselves are not included.',
    primaryKey: 'malware_id',
    sessionKey: 'malware_session',
    columns: columns(
      ['malware_id', 'integer', 'The number of the file in the store.'],
      ['malware_session', 'string', OF_SESSION],
      ['malware_time', 'datetime', 'When it arrived, to the second.'],
      ['malware_type', 'string', '`download`, `upload`, or `redir` for what a shell wrote.'],
      ['malware_hash', 'string', 'Its SHA-256.'],
      ['malware_site', 'string', "A download's scheme, host and port; else empty."],
      ['malware_url', 'string', "A download's URL; else empty."],
      [
        'malware_filename',
        'string',
        "The name that the attacker gave it, or else Cowrie's own; empty if none was logged.",
      ],
    ),
  },
  {
    name: 'events',
    description: 'One row for each logged event, ordered by session and then by time.',
    sessionKey: 'session',
    columns: columns(
      ['session', 'string', OF_SESSION],
      ['time', 'datetime', 'When it was logged, to the microsecond.'],
      ['eventid', 'string', 'Its kind, such as `cowrie.login.failed`.'],
      ['fields', 'object', 'Its own fields, as JSON text.'],
    ),
  },
  {
    name: 'samples',
    description:
      "One row for each file of `malware` that the operator has imported. From `content_size` on, the columns describe its content, which is the file without scp's framing.",
    primaryKey: 'malware_hash',
    columns: columns(
      ['malware_hash', 'string', 'Its SHA-256, as in `malware`.'],
      ['md5', 'string', 'Its MD5.'],
      ['sha1', 'string', 'Its SHA-1.'],
      ['size', 'integer', 'In bytes.'],
      ['content_hash', 'string', "The SHA-256 of what is inside scp's framing, or else `malware_hash`."],
      ['content_size', 'integer', 'In bytes.'],
      ['kind', 'string', '`elf`, `script`, `text`, `archive` or `other`.'],
      ['media_type', 'string', 'Such as `application/gzip`.'],
      ['architecture', 'string', 'The processor of an ELF file; else empty.'],
      ['byte_order', 'string', '`little` or `big` for an ELF file; else empty.'],
      ['is_static', 'boolean', 'Whether it is an ELF file that needs no libraries.'],
      ['is_upx', 'boolean', 'Whether it is an ELF file with the mark of the packer UPX.'],
      ['is_cut', 'boolean', 'Whether its headers name bytes past its end, as after a broken transfer.'],
      ['urls', 'array', 'A list of the URLs in it.'],
      ['planted_keys', 'array', 'A list of the SSH keys in a text, by their fingerprints.'],
      ['tags', 'array', 'A list of the tags that a session would get for typing the text.'],
    ),
  },
];

/**
 * A pseudonymised data set has no `script_id`: it is a hash of the real commands, so addresses could be tried against
 * it.
 */
export const tablesOf = (isPseudonymised: boolean): Table[] =>
  TABLES.map((table) => ({
    ...table,
    columns: table.columns.filter(({ name }) => !(isPseudonymised && name === 'script_id')),
  }));
