import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../db/engine/database.js';
import { locateStored } from '../db/admin/locate.js';
import type { Locate } from '../domain/location.js';
import { type LocationData, readLocationData, stampOf } from '../ingest/geo/folder.js';
import type { Credit } from '../ingest/geo/layouts.js';
import type { Config } from './config.js';
import { counted, reasonOf, warn } from './terminal.js';

const POLL_MILLISECONDS = 500;
const RETRY_MILLISECONDS = 5000;

const readFolder = (folder: string): Promise<LocationData> =>
  readLocationData(folder, (path, error) => warn(`Passing over ${path}: ${reasonOf(error)}.`));

/** The location databases in GEO_DIR. `locate`, `networkNames` and `credits` follow the files as they are replaced. */
export class Locations {
  private constructor(
    private readonly folder: string,
    private stamp: string,
    private data: LocationData,
  ) {}

  static async open({ geoDir }: Config): Promise<Locations> {
    return new Locations(geoDir, await stampOf(geoDir), await readFolder(geoDir));
  }

  readonly locate: Locate = (address) => this.data.locate(address);

  readonly networkNames = (): Promise<ReadonlyMap<number, string>> => this.data.networkNames();

  readonly credits = (): Credit[] => this.data.credits;

  adviseIfMissing(): void {
    if (this.data.fingerprint !== undefined) return;
    warn(
      `Countries and ASNs are unknown until you run \`unwanted-traffic geo update\` or put .mmdb files in ${this.folder}.`,
    );
  }

  /** Locates the sessions that have no location, and returns how many gained one. */
  async applyTo(database: Database, signal?: AbortSignal): Promise<number> {
    const { fingerprint } = this.data;
    if (fingerprint === undefined) return 0;
    return locateStored(database, this.locate, fingerprint, { signal });
  }

  /** Takes up new files until aborted, and applies them to the database, if one is given. Never rejects. */
  async watch(database: Database | undefined, signal: AbortSignal): Promise<void> {
    const pause = (time: number): Promise<unknown> => sleep(time, undefined, { signal, ref: false }).catch(() => {});
    let [lastStamp, isApplied] = [this.stamp, false];
    for (; !signal.aborted; await pause(POLL_MILLISECONDS)) {
      const stamp = await stampOf(this.folder);
      // A file that is still being copied has to settle first.
      if (stamp !== this.stamp && stamp === lastStamp) {
        [this.stamp, this.data] = [stamp, await readFolder(this.folder)];
        isApplied = false;
      }
      lastStamp = stamp;
      if (isApplied || database === undefined) continue;
      try {
        reportLocated(await this.applyTo(database, signal));
        isApplied = true;
      } catch (error) {
        if (!signal.aborted) warn(`Cannot locate stored sessions yet: ${reasonOf(error)}`);
        await pause(RETRY_MILLISECONDS);
      }
    }
  }
}

function reportLocated(sessions: number): void {
  if (sessions > 0) warn(`Located ${counted(sessions, 'stored session')}.`);
}

/** For an import: opens GEO_DIR and locates stored sessions. With a signal, it keeps watching until that aborts. */
export async function watchLocations(database: Database, config: Config, signal?: AbortSignal): Promise<Locations> {
  const locations = await Locations.open(config);
  locations.adviseIfMissing();
  reportLocated(await locations.applyTo(database, signal));
  if (signal) void locations.watch(database, signal);
  return locations;
}
