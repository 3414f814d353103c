// Polls /healthz, which counts against no rate limit. When the service is back, or its background work has ended, the
// page asks again.
import { CHANGED_BY } from '../../domain/query/unfinished-fields.js';
import type { Include } from '../../domain/records.js';
import { observable } from '../state/observable.js';
import { hasTemporaryFailures, lastFailure, renewAll, retryFailed } from './cache.js';
import { call } from './call.js';
import { currentMoment, moment, noteChange } from './moment.js';
import type { Health } from './shapes.js';

const CALM_MS = 10_000;
const TROUBLED_MS = 2500;
const DEADLINE_MS = 8000;
/** Retries are limited, because a query that is too slow would fail every time. */
const RETRIES = 2;

/** The last answer of /healthz. */
export const health = observable<Health | undefined>(undefined);
export const isDown = observable(false);

let retriesLeft = RETRIES;
let timer: ReturnType<typeof setTimeout> | undefined;

function learn(latest: Health): void {
  const hasFinishedWork = health.get()?.unfinished?.some((work) => !latest.unfinished?.includes(work));
  const at = moment.get();
  const isFilling = at && (at.days.length === 0 || latest.unfinished?.includes('import'));
  if (isDown.get() || !hasTemporaryFailures()) retriesLeft = RETRIES;
  health.set(latest);
  if (isFilling) noteChange();
  if (hasFinishedWork) renewAll();
  else if (hasTemporaryFailures() && retriesLeft-- > 0) retryFailed();
  else if (isFilling) currentMoment().catch(() => {});
}

function probeIn(milliseconds: number): void {
  clearTimeout(timer);
  timer = setTimeout(probe, milliseconds);
}

async function probe(): Promise<void> {
  if (!document.hidden || !health.get()) {
    const sending = call('/healthz', {}).send({ signal: AbortSignal.timeout(DEADLINE_MS) });
    const latest = (await sending.catch(() => undefined))?.data?.data;
    if (latest) learn(latest);
    isDown.set(!latest);
  }
  probeIn(isDown.get() || health.get()?.unfinished?.length ? TROUBLED_MS : CALM_MS);
}

export function followHealth(): void {
  probeIn(0);
  lastFailure.follow(() => lastFailure.get()!.isTemporary && probeIn(TROUBLED_MS));
}

/**
 * Leaves out the fields that background work is still filling in, because asking for one would fail the whole request.
 */
export function useFinished<Name extends Include>(fields: readonly Name[]): Name[] {
  const unfinished = health.use()?.unfinished ?? [];
  return fields.filter((field) => !unfinished.some((work) => CHANGED_BY[work]?.includes(field)));
}
