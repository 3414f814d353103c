// Watches the store for highlights and silent sensors, and tells the webhook of them.
import { setTimeout as sleep } from 'node:timers/promises';
import { NewsFinder, noteRefused, noteTold, takeTurn, type Candidate } from '../db/admin/alerts.js';
import type { Database } from '../db/engine/database.js';
import { alertOf } from '../domain/highlights/alert.js';
import type { Highlight } from '../domain/highlights/highlight.js';
import { reasonOf, warn } from './terminal.js';
import { post, type Webhook } from './webhook.js';

export interface Alerting {
  database: Database;
  webhook: Webhook;
  signal: AbortSignal;
  /** Whether this process reads captures, so that a new file's sample may still come. */
  awaitsSamples: boolean;
  /** While logs wait to be read, an earlier session may be among them, and a sensor may only seem silent. */
  hasBacklog(): boolean;
  /** How long a minute lasts, in seconds. Tests shorten it. */
  minute?: number;
}

/** After each look, it rests this many times as long as the look took, which bounds its share of the database's time. */
const REST_TIMES = 40;
const LOOKS_A_MINUTE = 20;
/** The pause after a refusal doubles from the first to the longest. */
const RETRY_MINUTES = { first: 0.2, longest: 15 };
/** Receivers limit a message's size. What does not fit goes into the next one. */
const MOST_ITEM_BYTES = 100_000;

/** Decides when a highlight is ripe to be told. */
class Ripening {
  #seen = new Map<number, { change: number; changedAt: number; lackingSince?: number }>();

  constructor(private readonly minuteMs: number) {}

  ripeAmong(candidates: Candidate[], awaitsSamples: boolean): Highlight[] {
    const [before, now] = [this.#seen, performance.now()];
    this.#seen = new Map();
    let bytes = 0;
    return candidates.flatMap(({ highlight, change, isClosed, lacksSample }) => {
      const known = before.get(highlight.session_id);
      const seen = {
        change,
        changedAt: known?.change === change ? known.changedAt : now,
        lackingSince: lacksSample ? (known?.lackingSince ?? now) : undefined,
      };
      this.#seen.set(highlight.session_id, seen);
      const isOver = isClosed || now - seen.changedAt >= this.minuteMs;
      const waits = awaitsSamples && lacksSample && now - seen.lackingSince! < this.minuteMs;
      if (!isOver || waits || bytes > MOST_ITEM_BYTES) return [];
      bytes += Buffer.byteLength(JSON.stringify(highlight));
      return highlight;
    });
  }
}

/** Runs until the signal comes. It never rejects. */
export async function sendAlerts({
  database,
  webhook,
  signal,
  awaitsSamples,
  hasBacklog,
  minute = 60,
}: Alerting): Promise<void> {
  const [finder, ripening] = [new NewsFinder(database), new Ripening(minute * 1000)];
  const pause = (seconds: number): Promise<unknown> => sleep(seconds * 1000, undefined, { signal }).catch(() => {});
  let retryMinutes = RETRY_MINUTES.first;
  let lastFailure: string | undefined;
  /** Set while a message has been accepted, but the store could not be told so. */
  let unnoted: (() => Promise<void>) | undefined;

  /** Returns how many seconds it kept the database busy. */
  async function look(): Promise<number> {
    await unnoted?.();
    unnoted = undefined;
    const [start, now] = [performance.now(), Math.floor(Date.now() / 1000)];
    const news = await finder.find(webhook.filterAt(now), now);
    const busy = (performance.now() - start) / 1000;
    if (!news) return busy;
    const [highlights, { sensors }] = [ripening.ripeAmong(news.candidates, awaitsSamples || news.hasSamples), news];
    if (highlights.length + sensors.length === 0 || !(await takeTurn(database, news.turn, minute))) return busy;

    const { isAccepted, outcome } = await post(webhook, alertOf(highlights, sensors, webhook.publicUrl));
    if (isAccepted) {
      if (retryMinutes > RETRY_MINUTES.first) warn('Alerts are being delivered again.');
      retryMinutes = RETRY_MINUTES.first;
      await (unnoted = (): Promise<void> => noteTold(database, highlights, news))();
      unnoted = undefined;
      return busy;
    }
    warn(`An alert was not delivered: ${outcome}. Trying again in ${Math.ceil(retryMinutes * minute)} s.`);
    await noteRefused(database, retryMinutes * minute);
    retryMinutes = Math.min(2 * retryMinutes, RETRY_MINUTES.longest);
    return busy;
  }

  while (!signal.aborted) {
    let busy = 0;
    try {
      if (!hasBacklog()) busy = await look();
      lastFailure = undefined;
    } catch (error) {
      if (!signal.aborted && lastFailure !== reasonOf(error))
        warn(`Cannot look for alerts just now: ${reasonOf(error)}`);
      lastFailure = reasonOf(error);
    }
    // A look may have waited for the embedded engine, so its time can overstate its cost. Hence the upper bound.
    await pause(Math.min(Math.max(REST_TIMES * busy * (minute / 60), minute / LOOKS_A_MINUTE), 5 * minute));
  }
}
