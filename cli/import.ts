import type { Registry } from 'prom-client';
import type { Database } from '../db/engine/database.js';
import { InputError, OperatorError } from '../domain/errors.js';
import { resolveCaptureSources, resolveSources, type LogSource } from '../ingest/sources/sources.js';
import type { FormatOptions } from '../ingest/formats/format.js';
import { followLogs, importSources, together } from '../ingest/import.js';
import type { ImportOptions } from '../ingest/job.js';
import type { ImportStats } from '../ingest/stats.js';
import { parseFlags } from './arguments.js';
import { type Command, limitHeapGrowth, stopSignal, whenAborted, withDatabase } from './command.js';
import type { Config } from './config.js';
import { suggestHiding } from './exposed-addresses.js';
import { type Locations, watchLocations } from './locations.js';
import { formatOptionsOf, LOG_FLAGS_USAGE, type LogFlags, logFlags } from './log-flags.js';
import { Progress } from './progress.js';
import { besideUnfinishedWork } from './republish.js';
import { print, warn } from './terminal.js';
import { webhookOf, type Webhook } from './webhook.js';

interface ImportContext {
  database: Database;
  config: Config;
  locations: Locations;
  signal: AbortSignal;
}

interface Logs extends FormatOptions {
  sources: LogSource[];
  captures: LogSource[];
  /** Only where the logs are followed. */
  webhook?: Webhook;
}

/** Fails for a missing path or a wrong flag. */
const logsOf = async (paths: string[], flags: LogFlags): Promise<Logs> => ({
  ...formatOptionsOf(flags),
  sources: await resolveSources(paths),
  captures: await resolveCaptureSources(flags.captures ?? []),
});

/** Loaded on demand, so that a plain import does not wait for the Prometheus client. */
const loadMetrics = (): Promise<typeof import('./import-metrics.js')> => import('./import-metrics.js');

const BACKLOG_AFTER_MS = 5000;
const hasBacklog = (stats: ImportStats): boolean => Date.now() - (stats.behindSince ?? Infinity) > BACKLOG_AFTER_MS;

/** Sends alerts until the signal comes, if there is a webhook. */
async function alert(
  { database, signal }: ImportContext,
  { webhook, captures }: Logs,
  isBehind: () => boolean,
): Promise<void> {
  if (!webhook) return;
  const { sendAlerts } = await import('./alerting.js');
  await sendAlerts({ database, webhook, signal, awaitsSamples: captures.length > 0, hasBacklog: isBehind });
}

function optionsOf({ config, locations, signal }: ImportContext, logs: Logs, stats: ImportStats): ImportOptions {
  const { formats, timezone } = logs;
  return { locate: locations.locate, ignoreSources: config.ignoreSources, formats, timezone, signal, stats };
}

/** Loaded on demand too, with the library that names files' types. */
async function readCaptures(
  context: ImportContext,
  logs: Logs,
  stats: ImportStats,
  onCaughtUp?: () => void,
): Promise<void> {
  if (logs.captures.length === 0) return onCaughtUp?.();
  const { database, locations, signal } = context;
  const { importCaptures } = await import('../ingest/captures/import.js');
  const job = { database, locate: locations.locate, signal, stats, following: onCaughtUp !== undefined };
  await importCaptures(job, logs.captures, onCaughtUp);
}

/** The summary goes to standard output, or to standard error if `--json` prints its object there. */
function printResult(progress: Progress, { sources, captures }: Logs, json: boolean): void {
  const {
    files,
    newEvents,
    newSessions,
    skippedLines,
    captures: { kept },
  } = progress.stats;
  const hasCaptures = captures.length > 0;
  for (const line of progress.summary({ hasLogs: sources.length > 0, hasCaptures })) (json ? warn : print)(line);
  const ofCaptures = hasCaptures && { newSamples: kept.samples, newRecordings: kept.recordings };
  if (json) print(JSON.stringify({ files, newEvents, newSessions, skippedLines, ...ofCaptures }));
}

/** Following ends when its only sources are pipes and they close. A server `outlastsPipes`, and so do its alerts. */
async function follow(
  context: ImportContext,
  logs: Logs,
  progress: Progress,
  outlastsPipes: boolean = false,
): Promise<void> {
  const { stats } = progress;
  function onCaughtUp(): void {
    progress.stop();
    const hasLogs = stats.files + stats.passedOver.size > 0;
    progress.summary({ hasLogs, hasCaptures: logs.captures.length > 0 }).forEach(warn);
    stats.isSummarized = true;
    warn(logs.sources.length > 0 ? 'Following the logs for new events.' : 'Following the captures for new files.');
    // Only advice, so a database that fails just now must not stop the following.
    if (stats.newSessions > 0) suggestHiding(context.database).catch(() => {});
  }
  // Captures are kept only where a stored session names them, so they wait until the logs have been read.
  const logsRead = new AbortController();
  const followBoth = together(context.signal, [
    (signal) =>
      followLogs(context.database, logs.sources, {
        ...optionsOf(context, logs, stats),
        signal,
        onCaughtUp: () => logsRead.abort(),
      }),
    async (signal) => {
      await whenAborted(AbortSignal.any([signal, logsRead.signal]));
      if (!signal.aborted) await readCaptures({ ...context, signal }, logs, stats, onCaughtUp);
    },
  ]);
  const ended = new AbortController();
  const signal = AbortSignal.any([context.signal, ended.signal]);
  const alerting = alert({ ...context, signal }, logs, () => !stats.isSummarized || hasBacklog(stats));
  try {
    await followBoth;
    if (outlastsPipes) await whenAborted(context.signal);
  } catch (error) {
    if (!context.signal.aborted) throw error;
  } finally {
    progress.stop();
    ended.abort();
    await alerting;
  }
}

/** The logs that `serve` follows. */
export interface FollowedLogs {
  /**
   * Whether lines have been waiting to be stored for more than a few seconds. That is also true before the first import
   * ends.
   */
  hasBacklog(): boolean;
  /** Imports the logs, prints the summary, and follows them until the signal comes. */
  follow(context: ImportContext & { metrics?: Registry }): Promise<void>;
}

/** Fails for a missing path or a wrong flag, so call it before anything is made. */
export async function prepareLogs(paths: string[], flags: LogFlags, config: Config): Promise<FollowedLogs> {
  const logs = { webhook: webhookOf(config), ...(await logsOf(paths, flags)) };
  const { sources } = logs;
  let stats: ImportStats | undefined;
  return {
    hasBacklog: () => sources.length > 0 && (!stats || hasBacklog(stats)),
    async follow(context): Promise<void> {
      if (sources.length + logs.captures.length === 0) return alert(context, logs, () => false);
      const progress = new Progress();
      stats = progress.stats;
      if (context.metrics) (await loadMetrics()).registerImportMetrics(context.metrics, context.database, stats);
      await follow(context, logs, progress, true);
    },
  };
}

async function importOnce(context: ImportContext, logs: Logs, json: boolean): Promise<void> {
  const progress = new Progress();
  const { stats } = progress;
  try {
    await importSources(context.database, logs.sources, optionsOf(context, logs, stats));
    await readCaptures(context, logs, stats);
  } catch (error) {
    if (!context.signal.aborted) throw error;
    stats.failures.push(new OperatorError('Stopped before the end: run the same command again to go on from here.'));
  } finally {
    progress.stop();
  }
  printResult(progress, logs, json);
  if (stats.files === 0 && stats.failures.length === 0 && logs.sources.some(({ kind }) => kind === 'folder')) {
    warn('Found no log to import.');
  }
  if (stats.newEvents > 0 && !context.signal.aborted) await suggestHiding(context.database);
  const last = stats.failures.pop();
  for (const { message } of stats.failures) warn(message);
  if (last !== undefined) throw last;
}

export const importCommand: Command = {
  usage: `Usage: unwanted-traffic import [--follow] [--json] [--formats NAME,…] [--timezone NAME] [--captures PATH]… PATH…

Imports honeypot logs, plain or gzip: Cowrie's JSON, and the formats listed under --formats. A log that is imported
again, or a copy of it, adds only what is new.

  PATH              a log, a folder, a tar or zip archive, or - for standard input
  NAME=PATH         the same, with every sensor found there published as NAME
  --follow          go on, and import new lines and new files as they come
  --json            at the end, print one object: files, newEvents, newSessions, skippedLines,
                    and with --captures also newSamples, newRecordings
${LOG_FLAGS_USAGE}`,

  async run(args, config) {
    const { values, positionals: paths } = parseFlags(args, {
      ...logFlags,
      follow: { type: 'boolean' },
      json: { type: 'boolean' },
    });
    if (paths.length === 0 && !values.captures)
      throw new InputError('Name a log file, a folder of logs, or - for standard input.');
    // Logs with very long commands leave much garbage behind.
    limitHeapGrowth(70);
    const logs = { webhook: values.follow ? webhookOf(config) : undefined, ...(await logsOf(paths, values)) };
    await withDatabase(config, async (database) => {
      const finished = new AbortController();
      const signal = AbortSignal.any([stopSignal(), finished.signal]);
      try {
        const locations = await watchLocations(database, config, values.follow ? signal : undefined);
        const context = { database, config, locations, signal };
        const follows = values.follow ?? false;
        await besideUnfinishedWork({ database, locate: locations.locate, signal, follows }, async () => {
          if (!follows) return importOnce(context, logs, values.json ?? false);
          const progress = new Progress();
          const closeMetrics = await (await loadMetrics()).serveImportMetrics(config, database, progress.stats);
          await follow(context, logs, progress).finally(() => closeMetrics?.());
          printResult(progress, logs, values.json ?? false);
        });
      } finally {
        finished.abort();
      }
    });
  },
};
