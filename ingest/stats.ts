const WARNINGS_OF_A_KIND = 5;
const WARNING_PAUSE_MS = 10 * 60_000;

/** What an import has done so far. It warns of the first few faults of each kind, and of more after a pause. */
export class ImportStats {
  /** Logs with Cowrie events, and how many of those were already imported to their end. */
  files = 0;
  unchangedFiles = 0;
  /** Files with no Cowrie event. */
  otherFiles = 0;
  /** Of files as they are on disk: all that were found, those dealt with, and those of them that were parsed. */
  bytesTotal = 0;
  bytesDone = 0;
  bytesRead = 0;
  /** Events that reached the store, repeats included. */
  storedEvents = 0;
  newEvents = 0;
  newSessions = 0;
  ignoredEvents = 0;
  otherProgramsRecords = 0;
  skippedLines = 0;
  readonly skipReasons = new Map<string, number>();
  /** One for each input that could not be imported. */
  readonly failures: Error[] = [];
  /** When the oldest change that is not yet stored was noticed. */
  behindSince?: number;
  private readonly warnings = new Map<string, { count: number; since: number }>();

  constructor(readonly warn: (line: string) => void = () => {}) {}

  skip(reason: string, file: string, line: number, detail?: string): void {
    this.skippedLines += 1;
    this.skipReasons.set(reason, (this.skipReasons.get(reason) ?? 0) + 1);
    // The garbage in a damaged file must not use up the warning that says so.
    const kind = reason.startsWith('gzip') ? 'gzip' : 'skip';
    this.warnOfFirstFew(kind, `${file}:${line}: skipped: ${reason}${detail === undefined ? '' : ` (${detail})`}`);
  }

  warnOfFirstFew(kind: string, line: string): void {
    let given = this.warnings.get(kind);
    if (given === undefined || Date.now() - given.since > WARNING_PAUSE_MS) {
      this.warnings.set(kind, (given = { count: 0, since: Date.now() }));
    }
    if (++given.count <= WARNINGS_OF_A_KIND) this.warn(line);
  }
}
