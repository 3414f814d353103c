import type { Database } from '../../db/engine/database.js';
import { valueOf, withSessions } from '../../db/read/columns.js';
import { settle } from '../load/store.js';

/** Every column that a filter or a dimension names, but for `commands`, where no B-tree finds a substring. */
const INDEXED = {
  sessions:
    'session timestamp duration traffic_type protocol sensor src_ip src_port src_asn src_country dst_ip dst_port dst_asn dst_country',
  attempts: 'session_id attempt_session attempt_login attempt_username attempt_password attempt_credentials',
  malware: 'session_id malware_session malware_hash malware_site malware_type',
};

/** Three plain tables with the product's records, in a schema of their own. Does nothing where they exist. */
export async function buildBaseline(database: Database): Promise<void> {
  const existing = await database.sql`select from pg_namespace where nspname = 'baseline'`;
  if (existing.length > 0) return;
  await database.sql.begin(async (sql) => {
    await sql`create schema baseline`;
    await sql`create table baseline.sessions as
      select s.id as session_id, to_timestamp(s.started_at) as timestamp, s.duration, s.src_asn, s.dst_asn, s.src_port,
        s.dst_port, s.session, s.traffic_type, ${valueOf('protocol')} as protocol, ${valueOf('sensor')} as sensor,
        s.src_ip::inet, s.src_country, s.dst_ip::inet, s.dst_country, ${valueOf('commands')} as commands
      from sessions s order by s.id`;
    await sql`create table baseline.attempts as
      select a.id as attempt_id, a.session_id, s.session as attempt_session, a.attempt_login,
        ${valueOf('attempt_username')} as attempt_username, ${valueOf('attempt_password')} as attempt_password,
        ${valueOf('attempt_credentials')} as attempt_credentials
      from ${withSessions('attempt')} order by a.id`;
    await sql`create table baseline.malware as
      select m.id as malware_id, m.session_id, s.session as malware_session, m.malware_hash,
        ${valueOf('malware_site')} as malware_site, m.malware_type
      from ${withSessions('malware')} order by m.id`;
    await sql`alter table baseline.sessions add primary key (session_id)`;
    await sql`alter table baseline.attempts add primary key (attempt_id), add foreign key (session_id) references baseline.sessions`;
    await sql`alter table baseline.malware add primary key (malware_id), add foreign key (session_id) references baseline.sessions`;
    for (const [table, columns] of Object.entries(INDEXED)) {
      for (const column of columns.split(' ')) await sql`create index on baseline.${sql(table)} (${sql(column)})`;
    }
  });
  await settle(database);
}
