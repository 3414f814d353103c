import type postgres from 'postgres';

/** For a server. A pool on the embedded engine always has one connection, which cannot fall silent. */
export interface PoolLimits {
  max: number;
  /** In seconds. */
  query_timeout?: number;
  /** For the planner, and only for speed: a pooler would not pass them on. */
  settings?: Record<string, string>;
}

/** What a server and the embedded engine have in common. */
export interface Engine {
  createPool(limits: PoolLimits): postgres.Sql;
  isGuest?(): boolean;
  /** Called once every pool has ended. */
  leave?(): Promise<void>;
}

export const POOL_OPTIONS = {
  onnotice: (): void => {},
  // The schema has only built-in types, and looking others up takes a second connection.
  fetch_types: false,
  // Constant, so that service resumes as soon as the database does.
  backoff: (): number => 0.2,
} satisfies postgres.Options<Record<string, never>>;
