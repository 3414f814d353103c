import type { Database } from '../db/engine/database.js';
import { republish } from '../db/admin/republish.js';
import { OperatorError } from '../domain/errors.js';
import type { Locate } from '../domain/location.js';
import { stopSignal } from './command.js';
import type { Config } from './config.js';
import { Locations } from './locations.js';
import { counted, warn } from './terminal.js';

const REPORT_EVERY_MILLISECONDS = 5000;

/** Brings stored sessions in line with the sensors' settings, and says how far it is when that takes long. */
export function republishAloud(database: Database, locate: Locate, signal: AbortSignal): Promise<number> {
  let reportedAt = performance.now();
  function onProgress(done: number, total: number): void {
    if (performance.now() - reportedAt < REPORT_EVERY_MILLISECONDS) return;
    reportedAt = performance.now();
    warn(`Updating stored sessions: ${done.toLocaleString('en-US')} of ${counted(total, 'session')}.`);
  }
  return republish(database, locate, { onProgress, signal });
}

/** The last step of a command that changed what is published. It fails when it is interrupted. */
export async function finishRepublishing(database: Database, config: Config): Promise<number> {
  const signal = stopSignal();
  const updated = await republishAloud(database, (await Locations.open(config)).locate, signal);
  if (signal.aborted) {
    throw new OperatorError('Stopped before every stored session was updated: run this again, or `serve` or `import`.');
  }
  return updated;
}
