import type { Database } from '../../db/engine/database.js';
import { claimFiles } from '../../db/admin/captures.js';
import { setSensor } from '../../db/admin/sensors.js';
import { latestSessionTime } from '../../db/admin/status.js';
import { prune } from '../../db/admin/prune.js';
import { republish } from '../../db/admin/republish.js';
import { SECONDS_A_DAY } from '../../domain/time.js';
import { isWanted, Keeper } from '../captures/keeper.js';
import { importStream } from '../import.js';
import { ImportStats } from '../stats.js';
import { type Captures, sha256Of } from './captures.js';
import { SENSORS } from './sensors.js';
import { generateTraffic, locateGenerated, logLines } from './traffic.js';

const SESSIONS = 20_000;
const WINDOW_SECONDS = 30 * SECONDS_A_DAY;

async function* untilAborted(chunks: AsyncIterable<Buffer>, signal?: AbortSignal): AsyncIterable<Buffer> {
  for await (const chunk of chunks) {
    if (signal?.aborted) return;
    yield chunk;
  }
}

/** Gives the generated sensors the settings that their operator would. */
export async function publishSensors(database: Database): Promise<void> {
  for (const { name, sshPort, published } of SENSORS) {
    const ports = { [sshPort]: 22, [sshPort + 1]: 23 };
    await setSensor(database, name, { name: published.name, address: published.address, ports });
  }
  await republish(database, locateGenerated);
}

async function keepMadeUp(database: Database, captures: Captures): Promise<void> {
  const signal = new AbortController().signal;
  const keeper = new Keeper({ database, locate: locateGenerated, stats: new ImportStats(), signal, following: false });
  const files = [...captures].map(([name, bytes]) => ({ name, hash: sha256Of(bytes), size: bytes.length }));
  for (const [place, claim] of (await claimFiles(database, files, undefined)).entries()) {
    const file = files[place]!;
    if (isWanted(claim)) await keeper.keep(file, claim, [captures.get(file.name)!], file.name);
  }
  await keeper.flush();
}

/** Makes the store hold the 30 days up to `now`: adds what is missing, after an interruption too, and drops the rest. */
export async function refreshDemo(database: Database, now: Date, signal?: AbortSignal): Promise<void> {
  const end = Math.floor(now.getTime() / 1000);
  const oldest = end - WINDOW_SECONDS;
  const latest = await latestSessionTime(database);
  if (latest === undefined) await publishSensors(database);
  else await prune(database, { before: oldest }, { confirmed: true });

  const start = Math.max(latest ?? oldest, oldest);
  const sessions = Math.floor((SESSIONS * (end - start)) / WINDOW_SECONDS);
  if (sessions <= 0) return;
  const captures: Captures = new Map();
  const events = generateTraffic({
    seed: start,
    sessions,
    start: new Date(start * 1000),
    end: new Date(end * 1000),
    captures,
  });
  await importStream(database, untilAborted(logLines(events), signal), { locate: locateGenerated });
  await keepMadeUp(database, captures);
}
