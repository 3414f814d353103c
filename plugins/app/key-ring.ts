import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '../../db/engine/database.js';
import { hashKey, workingKeysReader } from '../../db/admin/keys.js';

const POLL_MS = 500;
const MIN_GAP_MS = 100;
// The embedded engine may be in the middle of an import's batch.
const PATIENCE_MS = 2000;

/** The working keys, held in memory so that no request costs a query. */
export interface KeyRing {
  nameOf(key: string): string | undefined;
  /** Reads the keys again unless that was just done, so that a new key works at once. Its wait is bounded, and it never fails. */
  catchUp(): Promise<unknown>;
  close(): void;
}

/** While the database is down, the last keys that were read stay in force. */
export async function openKeyRing(database: Database, log: FastifyBaseLogger): Promise<KeyRing> {
  const read = workingKeysReader(database);
  let names = await read();
  // Spares busy keys their hashing. It is emptied whenever the keys are read.
  const recent = new Map<string, string>();
  let reading: Promise<unknown> | undefined;
  let lastCatchUp = -Infinity;
  let failing = false;

  async function reload(): Promise<void> {
    try {
      names = await read();
      recent.clear();
      failing = false;
    } catch (error) {
      if (!failing) log.warn({ cause: String(error) }, 'cannot read the keys; the last ones stay in force');
      failing = true;
    }
    reading = undefined;
  }

  const refresh = (): Promise<unknown> => (reading ??= Promise.race([reload(), sleep(PATIENCE_MS, 0, { ref: false })]));
  const poll = setInterval(refresh, POLL_MS).unref();

  return {
    nameOf(key) {
      if (recent.has(key)) return recent.get(key);
      const name = names.get(hashKey(key));
      if (name !== undefined) recent.set(key, name);
      return name;
    },
    async catchUp() {
      if (performance.now() - lastCatchUp < MIN_GAP_MS) return reading;
      lastCatchUp = performance.now();
      // A read that is under way may have begun before the key was made.
      await reading;
      return refresh();
    },
    close: () => clearInterval(poll),
  };
}
