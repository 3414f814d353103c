import { createHash } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { FifoMap } from 'toad-cache';
import { type Locate, type Location, UNKNOWN_LOCATION } from '../../domain/location.js';
import { LocationFile } from './file.js';
import type { Credit } from './layouts.js';

export interface LocationData {
  locate: Locate;
  /** By ASN. The files are read through at the first call. */
  networkNames(): Promise<ReadonlyMap<number, string>>;
  credits: Credit[];
  /** Of the files' contents, so it is the same on every machine; undefined where no file is usable. */
  fingerprint: string | undefined;
}

type OnDamage = (path: string, error: unknown) => void;

const CACHED_ADDRESSES = 50_000;
const DAMAGED = 'its records are damaged';

async function pathsIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  const wanted = names.filter((name) => /^[^.].*\.mmdb$/i.test(name));
  return wanted.sort().map((name) => join(folder, name));
}

/** Changes whenever a file comes, goes or changes, and costs no reading. */
export async function stampOf(folder: string): Promise<string> {
  const stamp = (path: string): Promise<string> =>
    stat(path).then(({ ino, size, ctimeMs }) => `${path} ${ino} ${size} ${ctimeMs}`, String);
  return pathsIn(folder).then(async (paths) => (await Promise.all(paths.map(stamp))).join('\n'), String);
}

function locateIn(files: Map<string, LocationFile>, onDamage: OnDamage): Locate {
  const cache = new FifoMap<Location>(CACHED_ADDRESSES);
  function lookUp(address: string): Location {
    let country: string | undefined, asn: number | undefined;
    for (const [path, file] of files) {
      try {
        const found = file.find(address);
        country ??= found.country;
        asn ??= found.asn;
      } catch {
        files.delete(path);
        onDamage(path, new Error(DAMAGED));
      }
      if (country !== undefined && asn !== undefined) break;
    }
    const location = { country: country ?? UNKNOWN_LOCATION.country, asn: asn ?? UNKNOWN_LOCATION.asn };
    cache.set(address, location);
    return location;
  }
  return (address) => (address === '' || files.size === 0 ? UNKNOWN_LOCATION : (cache.get(address) ?? lookUp(address)));
}

async function networkNamesIn(files: Map<string, LocationFile>, onDamage: OnDamage): Promise<Map<number, string>> {
  const names = new Map<number, string>();
  for (const [path, file] of files) {
    await file.addNetworkNames(names).catch(() => files.delete(path) && onDamage(path, new Error(DAMAGED)));
  }
  return names;
}

/** Reads every .mmdb file in the folder. Each field of a location comes from the first, by name, that has it. */
export async function readLocationData(folder: string, onDamage: OnDamage): Promise<LocationData> {
  const files = new Map<string, LocationFile>();
  const hash = createHash('sha256');
  for (const path of await pathsIn(folder).catch((error: unknown) => (onDamage(folder, error), []))) {
    try {
      const bytes = await readFile(path);
      files.set(path, new LocationFile(path.slice(folder.length), bytes));
      hash.update(bytes);
    } catch (error) {
      onDamage(path, error);
    }
  }
  let names: Promise<Map<number, string>> | undefined;
  return {
    locate: locateIn(files, onDamage),
    networkNames: () => (names ??= networkNamesIn(files, onDamage)),
    credits: [...new Set([...files.values()].flatMap((file) => file.credit ?? []))],
    fingerprint: files.size > 0 ? hash.digest('hex') : undefined,
  };
}
