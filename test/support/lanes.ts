import { createHealthCheck } from '../../db/engine/lanes/health.js';
import { createPostgresLanes } from '../../db/engine/lanes/postgres-lanes.js';

/** PostgreSQL's two lanes as one key's request sees them, for tests that send statements of their own. */
export function createLanes(database, { timeoutSeconds }) {
  const { cheap, costly } = createPostgresLanes(database, timeoutSeconds);
  const health = createHealthCheck(database);
  return {
    forRequest: (keyName, clientLeft) => ({ cheap, costly: (work) => costly(keyName, clientLeft)(work) }),
    isHealthy: async () => (await health()) !== undefined,
  };
}
