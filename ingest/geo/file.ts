import { setImmediate as letOthersRun } from 'node:timers/promises';
import { Reader, type Response } from 'mmdb-lib';
import { FifoMap } from 'toad-cache';
import type { Location } from '../../domain/location.js';
import { type Credit, creditFor, isRegistry, locationIn, networkNameIn } from './layouts.js';

const CACHED_RECORDS = 5000;
/** About a millisecond's work. */
const NODES_A_TURN = 2000;
/** A file whose first records name no network, such as a city database, is not read to its end. */
const RECORDS_SAMPLED = 2000;
const SEPARATOR = Buffer.alloc(16);

function openReader(bytes: Buffer): Reader<Response> {
  try {
    const reader = new Reader(bytes, { cache: new FifoMap(CACHED_RECORDS) });
    const { searchTreeSize } = reader.metadata;
    if (SEPARATOR.equals(bytes.subarray(searchTreeSize, searchTreeSize + SEPARATOR.length))) return reader;
  } catch {
    // The library's own message names an offset, which helps no operator.
  }
  throw new Error('it is not a whole .mmdb file');
}

/** One .mmdb file, in memory. Damage throws: most of it when opening, the rest at a look-up. */
export class LocationFile {
  readonly credit: Credit | undefined;
  readonly builtAt: Date;
  private readonly reader: Reader<Response>;
  private readonly isRegistry: boolean;

  constructor(name: string, bytes: Buffer) {
    this.reader = openReader(bytes);
    const { databaseType, buildEpoch } = this.reader.metadata;
    this.credit = creditFor(databaseType) ?? creditFor(name);
    this.builtAt = buildEpoch;
    this.isRegistry = isRegistry(`${databaseType} ${name}`);
  }

  find(address: string): Partial<Location> {
    // An IPv4 tree would answer for the first 32 bits of an IPv6 address.
    if (this.reader.metadata.ipVersion === 4 && address.includes(':')) return {};
    const location = locationIn(this.reader.get(address));
    return this.isRegistry ? { asn: location.asn } : location;
  }

  /**
   * Adds the names that `names` lacks, by ASN. The library has no way to list records, and looking up every network
   * takes many seconds, so this reads the pointers in the search tree with two of its private members.
   */
  async addNetworkNames(names: Map<number, string>): Promise<void> {
    const { reader } = this;
    const { nodeCount, nodeByteSize } = reader.metadata;
    const pointers = new Set<number>();
    let hasNames = false;
    function read(pointer: number): void {
      if (pointer <= nodeCount || pointers.size === pointers.add(pointer).size) return;
      const record: unknown = reader['resolveDataPointer'](pointer);
      const [{ asn }, name] = [locationIn(record), networkNameIn(record)];
      if (asn === undefined || name === undefined) return;
      hasNames = true;
      if (!names.has(asn)) names.set(asn, name);
    }
    for (let node = 0; node < nodeCount && (hasNames || pointers.size < RECORDS_SAMPLED); node += 1) {
      if (node % NODES_A_TURN === 0) await letOthersRun();
      read(reader['walker'].left(node * nodeByteSize));
      read(reader['walker'].right(node * nodeByteSize));
    }
  }

  /** Whether any IPv4 network has that field. */
  holds(field: keyof Location): boolean {
    for (let next = 0; next < 2 ** 32;) {
      const address = [24, 16, 8, 0].map((shift) => (next >>> shift) & 255).join('.');
      const [record, bits] = this.reader.getWithPrefixLength(address);
      if (locationIn(record)[field] !== undefined) return true;
      next += 2 ** (32 - bits);
    }
    return false;
  }
}
