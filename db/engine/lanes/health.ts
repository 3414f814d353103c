import type { Database } from '../database.js';
import { LATEST_VERSION, schemaVersion } from '../../schema/migrate.js';

const REMEMBER_MS = 250;
const PATIENCE_MS = { server: 2000, embedded: 250 };
// Without it, a connection to a server that vanished would hold the probe for many minutes.
const PROBE_TIMEOUT_SECONDS = 5;

/** Whether the database answers and is migrated. However many ask, one probe at a time is under way. */
export function createHealthCheck(database: Database): () => Promise<boolean> {
  const pool = database.openPool({ max: 1, query_timeout: PROBE_TIMEOUT_SECONDS });
  let verdict: Promise<boolean> | undefined;
  let lastAnswer = true;

  function probe(): Promise<boolean> {
    return new Promise((resolve) => {
      // A silent server is down. The embedded engine is only busy with another transaction, such as an import's.
      const whenSilent = database.engine === 'embedded' && lastAnswer;
      const patience = setTimeout(resolve, PATIENCE_MS[database.engine], whenSilent);
      void schemaVersion(pool)
        .catch(() => 0)
        .then((version) => {
          clearTimeout(patience);
          lastAnswer = version === LATEST_VERSION;
          resolve(lastAnswer);
          setTimeout(() => (verdict = undefined), REMEMBER_MS).unref();
        });
    });
  }

  return () => (verdict ??= probe());
}
