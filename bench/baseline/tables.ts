// The only place where the baseline reads the product's tables. Going through the exports would add minutes to a run.
import postgres from 'postgres';
import { CODES } from '../../db/schema/terms.js';
import { type Fragment, sql } from '../../db/sql.js';

/** Every column that a filter or a dimension names, but for `commands`, where no B-tree finds a substring. */
const INDEXED = {
  sessions:
    'session timestamp duration traffic_type protocol sensor src_ip src_port src_asn src_country dst_ip dst_port dst_asn dst_country',
  attempts: 'session_id attempt_session attempt_login attempt_username attempt_password attempt_credentials',
  malware: 'session_id malware_session malware_hash malware_site malware_type',
};

export const PLAIN_TABLES = Object.keys(INDEXED);

/** A long text is stored under a hash. No generated one is longer than its `head`. */
const textOf = (column: string): Fragment => sql`
  case when ascii(${sql(column)}) = 1 then (select head from texts where texts.key = ${sql(column)})
  else ${sql(column)} end as ${sql(column)}`;

/** Unlogged, since that is quicker to fill and no slower to read. A generated session has at most one client version. */
async function create(sql: postgres.TransactionSql): Promise<void> {
  await sql`create schema baseline`;
  await sql`create unlogged table baseline.sessions as
    select s.id as session_id, to_timestamp(started_at) as timestamp, duration, src_asn, dst_asn, src_port, dst_port,
      session, traffic_type, protocol, sensor, src_ip::inet, src_country, dst_ip::inet, dst_country, script_id,
      ${textOf('client_version')}, ${textOf('commands')}
    from sessions s left join (
      select session_id, key as client_version from facts where dimension = ${sql.unsafe(String(CODES.client_version))}
    ) f on f.session_id = s.id order by s.id`;
  await sql`create unlogged table baseline.attempts as
    select a.id as attempt_id, session_id, session as attempt_session, attempt_login,
      ${textOf('attempt_username')}, ${textOf('attempt_password')}, ${textOf('attempt_credentials')}
    from attempts a join sessions s on s.id = session_id order by a.id`;
  await sql`create unlogged table baseline.malware as
    select m.id as malware_id, session_id, session as malware_session, malware_hash, ${textOf('malware_site')}, malware_type
    from malware m join sessions s on s.id = session_id order by m.id`;
  await sql`alter table baseline.sessions add primary key (session_id)`;
  await sql`alter table baseline.attempts add primary key (attempt_id), add foreign key (session_id) references baseline.sessions`;
  await sql`alter table baseline.malware add primary key (malware_id), add foreign key (session_id) references baseline.sessions`;
  for (const [table, columns] of Object.entries(INDEXED)) {
    for (const column of columns.split(' ')) await sql`create index on baseline.${sql(table)} (${sql(column)})`;
  }
}

/** Three plain tables with the product's records, in a schema of their own. Does nothing where they exist. */
export async function buildPlainTables(url: string): Promise<void> {
  const sql = postgres(url, { onnotice: () => undefined });
  try {
    const [built] = await sql`select to_regclass('baseline.sessions') as name`;
    // A crash of the server empties unlogged tables.
    if (built!.name && (await sql`select from baseline.sessions limit 1`).length > 0) return;
    await sql`drop schema if exists baseline cascade`;
    await sql.begin(create);
    await sql`vacuum (analyze) baseline.sessions, baseline.attempts, baseline.malware`;
    await sql`checkpoint`;
  } finally {
    await sql.end();
  }
}
