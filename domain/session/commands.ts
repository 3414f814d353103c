// What the text of a command tells. Each line is read by itself, so joined commands tell the same as separate ones.
import { LruMap } from 'toad-cache';
import { MAX_DISTINCT_VALUES, type Cap } from './caps.js';
import type { Fact } from './facts.js';
import { fetchedUrlsIn } from './fetches.js';
import { keysIn } from './planted-keys.js';
import { blankLine, patternOf } from './scripts.js';
import { typedUrlsIn, withSpaces } from './urls.js';

export interface CommandReading {
  /** The command without what varies between runs. */
  blanked: string;
  /** Distinct, and within the caps. */
  facts: readonly Fact[];
  leftOut: ReadonlySet<Cap>;
}

/** Keeps the facts from commands distinct and within their caps. */
export class DistinctFacts {
  readonly leftOut = new Set<Cap>();
  readonly #values = new Map<Fact[0], Set<string>>();

  constructor(earlierCommands: readonly string[] = []) {
    for (const command of earlierCommands) for (const fact of readCommand(command).facts) this.add(fact);
  }

  /** Whether the fact is new and has room. */
  add([field, value]: Fact): boolean {
    const values = this.#values.get(field) ?? this.#values.set(field, new Set()).get(field)!;
    if (values.has(value)) return false;
    if (values.size < MAX_DISTINCT_VALUES) return Boolean(values.add(value));
    this.leftOut.add(field === 'fetched_url' ? 'command_url' : (field as Cap));
    return false;
  }
}

function read(command: string): CommandReading {
  const distinct = new DistinctFacts();
  const facts: Fact[] = [];
  function add(...fact: Fact): void {
    if (distinct.add(fact)) facts.push(fact);
  }
  const blanked = withSpaces(command).replace(/[^\n]+/g, (line) => {
    const blankedLine = blankLine(line);
    if (line.trim() !== '') add('command_pattern', patternOf(blankedLine));
    for (const url of typedUrlsIn(line)) add('command_url', url);
    for (const url of fetchedUrlsIn(line)) {
      add('command_url', url);
      add('fetched_url', url);
    }
    for (const { fingerprint, detail } of keysIn(line)) add('planted_key', fingerprint, detail);
    return blankedLine;
  });
  return { blanked, facts, leftOut: distinct.leftOut };
}

/** Bots type the same commands over and over. Both limits together bound the cache to some megabytes. */
const readings = new LruMap<CommandReading>(2000);
const LONGEST_REMEMBERED_COMMAND = 2048;

export function readCommand(command: string): CommandReading {
  if (command.length > LONGEST_REMEMBERED_COMMAND) return read(command);
  let reading = readings.get(command);
  if (!reading) {
    // A copy, since a string that was cut from a larger one keeps all of that in memory.
    const own = structuredClone(command);
    readings.set(own, (reading = read(own)));
  }
  return reading;
}
