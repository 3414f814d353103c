import type postgres from 'postgres';
import { OperatorError } from '../../domain/errors.js';
import { countSessions } from './backup.js';
import { listIndexes, listTables } from './backup/catalog.js';
import { loadRows } from './backup/load.js';
import { verifyBackupFile } from './backup/read-file.js';
import type { Database } from '../engine/database.js';
import { LATEST_VERSION, migrateWithin, schemaVersion } from '../schema/migrate.js';
import type { Connection, Fragment } from '../sql.js';

/** Fills an empty store, migrated or not, from a backup: all or nothing. */
export async function restore(database: Database, file: string, signal?: AbortSignal): Promise<{ sessions: number }> {
  if (database.isGuest()) {
    throw new OperatorError('Another command, such as "serve", is using the embedded store: stop it, then restore.');
  }
  const header = await verifyBackupFile(file, signal);
  const counted = await database.sql.begin(async (transaction) => {
    await emptyAt(transaction, header.schemaVersion);

    // Building an index once is several times faster than keeping it up row by row.
    const tables = await listTables(transaction);
    const indexes = (await Promise.all(tables.map(({ name }) => listIndexes(transaction, name)))).flat();
    for (const { name } of indexes) await transaction`drop index ${transaction.identifier(name)}`;
    await loadRows(transaction, tables, file, signal);
    for (const { create } of indexes) {
      signal?.throwIfAborted();
      // No parameter can stand for a definition. This one is the server's own, of what a migration made.
      await transaction.unsafe(create);
    }

    await migrateWithin(transaction, LATEST_VERSION);
    return countSessions(transaction);
  });
  // Only so that the first queries are fast: the data is in, whatever becomes of this.
  await tableList(database.sql)
    .then(({ list }) => database.sql`vacuum (analyze) ${list}`)
    .catch(() => {});
  return counted;
}

/** Leaves the tables of that schema version, locked, and without even the rows that migrations put there. */
async function emptyAt(transaction: postgres.TransactionSql, version: number): Promise<void> {
  await migrateWithin(transaction, version);
  await refuseUsed(transaction);
  if ((await schemaVersion(transaction)) > version) {
    await transaction`drop table unwanted_traffic_migrations, ${(await tableList(transaction)).list}`;
    await migrateWithin(transaction, version);
  }
  // Unlike dropping, this keeps what was granted to a read-only role.
  await transaction`truncate ${(await tableList(transaction)).list}`;
}

async function refuseUsed(transaction: postgres.TransactionSql): Promise<void> {
  const { names, list } = await tableList(transaction);
  // First without the lock, which would make a busy store's readers wait for nothing.
  for (const locked of [false, true]) {
    if (locked) await transaction`lock table ${list}`;
    for (const name of names) {
      // `store` has its one row from the start, and counts the writes.
      const written = name === 'store' ? transaction`where version > 0` : transaction``;
      const rows = await transaction`select from ${transaction.identifier(name)} ${written} limit 1`;
      if (rows.length === 0) continue;
      throw new OperatorError(
        `The store is not empty (its table ${name} is in use): restore into a new DATA_DIR, or a new database.`,
      );
    }
  }
}

/** In an object, since a fragment that is awaited would run. */
async function tableList(connection: Connection): Promise<{ names: string[]; list: Fragment }> {
  const names = (await listTables(connection)).map(({ name }) => name);
  return { names, list: connection`,`.join(names.map((name) => connection.identifier(name))) };
}
