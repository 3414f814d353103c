import { OperatorError } from '../domain/errors.js';
import { CaptureStats } from './captures/stats.js';
import type { Format } from './formats/format.js';
import { OTHER_PROGRAM } from './formats/refusals.js';

const WARNINGS_OF_A_KIND = 5;
const WARNING_PAUSE_MS = 10 * 60_000;
const MAX_NAMED_FILES = 1000;
const MAX_REMEMBERED_SESSIONS = 100_000;

export function describeZoneShift(minutes: number): string {
  const offset = `${Math.abs(minutes) / 60} h ${minutes > 0 ? 'ahead of' : 'behind'}`;
  return (
    `the events' \`timestamp\` is ${offset} their \`time\`, which is a time zone's offset. \`timestamp\` was stored, so ` +
    "the hours may be wrong. The sensor probably wrote local time as UTC, or --timezone is not the export's zone."
  );
}

/** A file or pipe that the operator named gave no event. */
export class NotALogError extends OperatorError {}

/** Counts sessions that may come up in several batches. It forgets which they were when there are very many. */
class SessionCount {
  count = 0;
  private readonly seen = new Set<string>();

  add(key: string): void {
    if (this.seen.has(key)) return;
    if (this.seen.size >= MAX_REMEMBERED_SESSIONS) this.seen.clear();
    this.seen.add(key);
    this.count += 1;
  }
}

/** What an import has done so far. It warns of the first few faults of each kind, and of more after a pause. */
export class ImportStats {
  /** Logs with events, and how many of those were already imported to their end. */
  files = 0;
  unchangedFiles = 0;
  /** Files that gave no event, by what they seem to be. */
  readonly passedOver = new Map<string, { count: number; example: string }>();
  readonly notUtf8 = new Set<string>();
  /** The files whose events tell two times, with the minutes between the two. */
  readonly zoneShifts = new Map<string, number>();
  /** Sizes on disk: of all files found, of what has been dealt with, and of what really had to be parsed. */
  bytesTotal = 0;
  bytesDone = 0;
  bytesRead = 0;
  /** Events that reached the store, repeats included. */
  storedEvents = 0;
  newEvents = 0;
  newSessions = 0;
  ignoredEvents = 0;
  /** Sessions that were deleted when their connect event arrived late, and showed that IGNORE_SOURCES covers them. */
  removedSessions = 0;
  prunedEvents = 0;
  readonly prunedSessions = new SessionCount();
  /** Sessions that are past a limit, so that their record leaves something out. */
  readonly cappedSessions = new SessionCount();
  /** Events in formats that were not asked for. */
  readonly withheldEvents = new Map<Format, number>();
  otherProgramsRecords = 0;
  skippedLines = 0;
  readonly skipReasons = new Map<string, number>();
  /** Whether the logs name files or recordings, which `--captures` could add. */
  namesCaptures = false;
  readonly captures = new CaptureStats((line) => this.isSummarized && this.warnOfFirstFew('file', line));
  /** One for each input that could not be imported. */
  readonly failures: Error[] = [];
  /** When the oldest change that is not yet stored was noticed. */
  behindSince?: number;
  /** A follower prints its summary once. After that, what the summary would have said comes as warnings. */
  isSummarized = false;
  private readonly warnings = new Map<string, { count: number; since: number }>();

  constructor(readonly warn: (line: string) => void = () => {}) {}

  skip(reason: string, file: string, line: number, detail?: string): void {
    this.skippedLines += 1;
    this.skipReasons.set(reason, (this.skipReasons.get(reason) ?? 0) + 1);
    this.warnOfFirstFew('skip', `${file}:${line}: skipped: ${reason}${detail === undefined ? '' : ` (${detail})`}`);
  }

  /**
   * Notes a file that gave no event. That is a failure if the operator named it, and otherwise a line in the summary.
   */
  noteNoEvents(file: string, isNamed: boolean, seems: string, count: number = 1): void {
    if (isNamed) return void this.failures.push(new NotALogError(`${file} holds no event: it seems to be ${seems}.`));
    const files = this.passedOver.get(seems) ?? { count: 0, example: file };
    this.passedOver.set(seems, { ...files, count: files.count + count });
    if (this.isSummarized && seems !== OTHER_PROGRAM) this.warnOfFirstFew('file', `${file}: passed over: ${seems}.`);
  }

  noteNotUtf8(file: string): void {
    if (this.notUtf8.has(file) || this.notUtf8.size >= MAX_NAMED_FILES) return;
    this.notUtf8.add(file);
    if (this.isSummarized)
      this.warnOfFirstFew('file', `${file} is not UTF-8, so some of its characters were stored as \ufffd.`);
  }

  noteZoneShift(file: string, minutes: number): void {
    if (this.zoneShifts.has(file) || this.zoneShifts.size >= MAX_NAMED_FILES) return;
    this.zoneShifts.set(file, minutes);
    if (this.isSummarized) this.warnOfFirstFew('file', `${file}: ${describeZoneShift(minutes)}`);
  }

  withhold(format: Format): void {
    this.withheldEvents.set(format, (this.withheldEvents.get(format) ?? 0) + 1);
  }

  warnOfFirstFew(kind: string, line: string): void {
    let given = this.warnings.get(kind);
    if (given === undefined || Date.now() - given.since > WARNING_PAUSE_MS) {
      this.warnings.set(kind, (given = { count: 0, since: Date.now() }));
    }
    if (++given.count <= WARNINGS_OF_A_KIND) this.warn(line);
  }
}
