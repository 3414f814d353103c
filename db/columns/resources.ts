// How much of the machine the column store may use.
import { totalmem } from 'node:os';

export interface Resources {
  /** Unless given, it follows the memory of the machine or the container. */
  megabytes?: number;
  /** Unless given, it follows the cores of the machine or the container. */
  threads?: number;
}

export const LEAST_MEGABYTES = 200;
/** A machine of up to this size gives DuckDB only the least. */
const SMALL_MACHINE_MEGABYTES = 2048;
/** The rest is for PostgreSQL, for the system's cache of files, and for a second file while that is built. */
const SHARE_OF_THE_REST = 0.25;
/** Each thread holds some memory that cannot be moved to disk, and all of that must fit the limit. */
const MEGABYTES_A_THREAD = 50;

export function megabytesFor(
  machineBytes: number = Math.min(totalmem(), process.constrainedMemory() || Infinity),
): number {
  const rest = Math.max(0, machineBytes / 2 ** 20 - SMALL_MACHINE_MEGABYTES);
  return LEAST_MEGABYTES + Math.floor(rest * SHARE_OF_THE_REST);
}

export const threadsFor = (cores: number, megabytes: number): number =>
  Math.min(cores, Math.floor(megabytes / MEGABYTES_A_THREAD));
