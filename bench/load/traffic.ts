import { createWriteStream } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { COUNTRY_CODES, countryName } from '../../domain/countries.js';
import { SECONDS_A_DAY } from '../../domain/time.js';
import { SENSORS } from '../../ingest/demo/sensors.js';
import { generateTraffic, locateGenerated, logLines } from '../../ingest/demo/traffic.js';
import type { LoggedEvent } from '../../ingest/demo/transcript.js';
import { mmdb } from './mmdb.js';

const DAYS = 604;
export const END = new Date('2025-10-24T00:00:00Z');
export const START = new Date(END.getTime() - DAYS * SECONDS_A_DAY * 1000);

/** As many days as the real service holds, whatever the number of sessions. */
export const trafficOf = (seed: number, sessions: number): Iterable<LoggedEvent> =>
  generateTraffic({ seed, sessions, start: START, end: END });

/** Synced, so that writing it takes nothing from the importer. */
export const writeLog = (file: string, events: Iterable<LoggedEvent>): Promise<void> =>
  pipeline(logLines(events), createWriteStream(file, { flush: true }));

/** Cuts a log as rotation does, so that each slice opens the given number of sessions. Read them in order. */
export function slicesOf(traffic: Iterable<LoggedEvent>, sizes: number[]): Iterable<LoggedEvent>[] {
  const events = traffic[Symbol.iterator]();
  let next = events.next();
  return sizes.map(function* (left) {
    for (; !next.done; next = events.next()) {
      if (next.value.eventid === 'cowrie.session.connect' && left-- === 0) return;
      yield next.value;
    }
  });
}

/** A location database for the generated addresses, so that the importer does its real look-ups. */
export async function writeLocations(folder: string): Promise<void> {
  const codes = new Map(COUNTRY_CODES.map((code) => [countryName(code), code]));
  const ranges = SENSORS.map(({ published }) => `${published.address}/32`);
  for (let block = 0; block < 4096; block += 1) {
    ranges.push(`${240 + (block >> 8)}.${block & 255}.0.0/16`, `2001:db8:${(block * 16).toString(16)}::/44`);
  }
  const networks: Record<string, object> = {};
  for (const range of ranges) {
    const { country, asn } = locateGenerated(range.split('/')[0]!);
    if (asn !== 0) networks[range] = { country: { iso_code: codes.get(country) }, autonomous_system_number: asn };
  }
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'generated.mmdb'), mmdb(networks, { type: 'Generated' }));
}
