import type { CaptureStats } from '../ingest/captures/stats.js';
import { toAskFor } from '../ingest/formats/choose.js';
import { describeZoneShift, ImportStats } from '../ingest/stats.js';
import { counted, warn } from './terminal.js';

const REDRAW_MS = 200;
const LINE_EVERY_MS = 10_000;
const CLEAR_LINE = '\r\x1b[K';

function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  const amount = bytes / 1000 ** power;
  return `${amount.toFixed(power > 0 && amount < 100 ? 1 : 0)} ${['B', 'kB', 'MB', 'GB', 'TB'][power]}`;
}

function formatSeconds(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 60) return `${whole} s`;
  const minutes = Math.floor(whole / 60);
  return minutes < 60 ? `${minutes} min ${whole % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

const MAX_NAMED_FILES = 5;

function someOf(files: string[]): string {
  const more = files.length > MAX_NAMED_FILES ? ` and ${counted(files.length - MAX_NAMED_FILES, 'more file')}` : '';
  return files.slice(0, MAX_NAMED_FILES).join(', ') + more;
}

/** What was read, added and left out, and why. */
function summaryOf(stats: ImportStats, seconds: number): string[] {
  const { unchangedFiles, otherProgramsRecords, ignoredEvents, removedSessions, prunedEvents, skippedLines } = stats;
  const repeats = stats.storedEvents - stats.newEvents - prunedEvents;
  const [pruned, capped] = [stats.prunedSessions.count, stats.cappedSessions.count];
  const reasons = [...stats.skipReasons].map(([reason, count]) => `${reason} (${count.toLocaleString('en-US')})`);
  const notUtf8 = [...stats.notUtf8];
  const details = [
    unchangedFiles > 0 && `Already imported, and unchanged: ${counted(unchangedFiles, 'log')}.`,
    repeats > 0 && `Already stored: ${counted(repeats, 'event')}.`,
    ignoredEvents > 0 && `Kept out by IGNORE_SOURCES: ${counted(ignoredEvents, 'event')}.`,
    removedSessions > 0 &&
      `Removed by IGNORE_SOURCES, now that their source is known: ${counted(removedSessions, 'session')}.`,
    pruned > 0 && `Kept out, since they were pruned: ${counted(pruned, 'session')}. \`import -\` brings them back.`,
    capped > 0 && `Past a limit of their record, with the rest only in the timeline: ${counted(capped, 'session')}.`,
    ...[...stats.passedOver].map(
      ([seems, { count, example }]) =>
        `Passed over: ${counted(count, 'file')} (${count > 1 ? 'such as ' : ''}${example}): ${seems}.`,
    ),
    ...[...stats.withheldEvents].map(
      ([format, count]) => `Passed over: ${counted(count, 'event')} of ${toAskFor(format)}.`,
    ),
    otherProgramsRecords > 0 && `Passed over: ${counted(otherProgramsRecords, 'line')} of other programs.`,
    skippedLines > 0 && `Skipped ${counted(skippedLines, 'line')}: ${reasons.join('; ')}.`,
    notUtf8.length > 0 &&
      `${someOf(notUtf8)}: not UTF-8, so some characters were stored as \ufffd. ` +
        'A log that was saved again as Latin-1 needs `iconv -f LATIN1 -t UTF-8` first.',
    ...[...new Set(stats.zoneShifts.values())].map((minutes) => {
      const files = [...stats.zoneShifts.keys()].filter((file) => stats.zoneShifts.get(file) === minutes);
      return `${someOf(files)}: ${describeZoneShift(minutes)}`;
    }),
  ];
  return [
    `Read ${counted(stats.files, 'log')} (${formatBytes(stats.bytesRead)}) in ${formatSeconds(seconds)}, and added ` +
      `${counted(stats.newEvents, 'event')} and ${counted(stats.newSessions, 'session')}.`,
    ...details.filter((line) => line !== false).map((line) => `  ${line}`),
  ];
}

function summaryOfCaptures({ files, kept, missing, faults }: CaptureStats): string[] {
  const lacks = missing && missing.samples + missing.recordings > 0;
  return [
    `Read ${counted(files, 'captured file')}, and kept ${counted(kept.samples, 'new sample')} and ${counted(kept.recordings, 'new recording')}.`,
    ...(lacks
      ? [
          `  Named by stored sessions, but missing: ${counted(missing.samples, 'file')} and ${counted(missing.recordings, 'recording')}.`,
        ]
      : []),
    ...[...faults].map(
      ([fault, { count, example }]) =>
        `  ${counted(count, 'file')} (${count > 1 ? 'such as ' : ''}${example}): ${fault}.`,
    ),
  ];
}

const CAPTURES_ADVICE =
  "  These logs name files or recordings. Add --captures with Cowrie's var/lib/cowrie to learn what each file is, and to replay each terminal.";

/** Shows an import's progress on standard error: as a bar on a terminal, else as a plain line now and then. */
export class Progress {
  readonly stats = new ImportStats((line) => this.say(line));
  private readonly startedAt = performance.now();
  private readonly timer: NodeJS.Timeout;
  private barShown = false;

  constructor() {
    this.timer = setInterval(() => this.show(), process.stderr.isTTY ? REDRAW_MS : LINE_EVERY_MS).unref();
  }

  private say(line: string): void {
    this.clearBar();
    warn(line);
  }

  /** Stops the display. Warnings still come through. */
  stop(): void {
    clearInterval(this.timer);
    this.clearBar();
  }

  summary({ hasLogs, hasCaptures }: { hasLogs: boolean; hasCaptures: boolean }): string[] {
    const { stats } = this;
    const advice = stats.namesCaptures && stats.newEvents > 0 ? [CAPTURES_ADVICE] : [];
    return [
      ...(hasLogs ? summaryOf(stats, this.seconds) : []),
      ...(hasCaptures ? summaryOfCaptures(stats.captures) : advice),
    ];
  }

  private get seconds(): number {
    return (performance.now() - this.startedAt) / 1000;
  }

  private clearBar(): void {
    if (this.barShown) process.stderr.write(CLEAR_LINE);
    this.barShown = false;
  }

  private showLine(line: string): void {
    if (!process.stderr.isTTY) return warn(line);
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    this.barShown = true;
  }

  private show(): void {
    const { bytesDone, bytesRead, bytesTotal, newEvents } = this.stats;
    const { files } = this.stats.captures;
    if (files > 0) return this.showLine(`Reading captures: ${counted(files, 'file')} so far.`);
    // Logs that were imported before are done without being read, and say nothing about the rate.
    const rate = bytesRead / this.seconds;
    const share = bytesDone <= bytesTotal && bytesTotal > 0 ? bytesDone / bytesTotal : undefined;
    const text = [
      share === undefined
        ? formatBytes(bytesDone)
        : `${Math.floor(share * 100)}% ${formatBytes(bytesDone)} of ${formatBytes(bytesTotal)}`,
      `${formatBytes(rate)}/s`,
      ...(share === undefined || rate === 0 ? [] : [`${formatSeconds((bytesTotal - bytesDone) / rate)} left`]),
    ].join(', ');
    if (!process.stderr.isTTY) return warn(`Importing: ${text}; ${counted(newEvents, 'event')} added.`);

    const columns = (process.stderr.columns || 80) - 1;
    const width = Math.min(40, columns - 54);
    const bar = share === undefined || width < 5 ? '' : `[${'#'.repeat(share * width).padEnd(width, '.')}] `;
    this.showLine(bar + text);
  }
}
