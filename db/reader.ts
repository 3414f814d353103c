import type { Database } from './engine/database.js';
import { createCheapLane } from './engine/lanes/cheap.js';
import { createCostlyLane } from './engine/lanes/costly.js';
import { createHealthCheck } from './engine/lanes/health.js';
import type { Reader } from './sql.js';

const CHEAP_CONNECTIONS = 4;
/** Planning again, or starting workers, would take longer than these statements do. */
const CHEAP_PLANS = { plan_cache_mode: 'force_generic_plan', max_parallel_workers_per_gather: '0' };

export interface Readers {
  /** `clientLeft` is only called for costly work. The reader throws UnavailableError when down, overloaded or late. */
  forRequest(keyName: string, clientLeft: () => AbortSignal): Reader;
  isHealthy(): Promise<boolean>;
}

/** The read side of a database: a lane for cheap work, and another for costly work. */
export function createReaders(database: Database, { timeoutSeconds }: { timeoutSeconds: number }): Readers {
  const cheap = createCheapLane(database.openPool({ max: CHEAP_CONNECTIONS, settings: CHEAP_PLANS }), timeoutSeconds);
  const costly = createCostlyLane(database, timeoutSeconds);
  return {
    forRequest: (keyName, clientLeft) => ({ cheap, costly: (work) => costly(keyName, clientLeft(), work) }),
    isHealthy: createHealthCheck(database),
  };
}
