import { acceptKey, keyState, refuseKey } from '../state/key.js';
import { createBudget, isRateLimited } from './budget.js';
import type { Call, Sending } from './call.js';

export class RequestFailure extends Error {
  /** The HTTP status, or 0 if no answer came. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may succeed later. */
  get isTemporary(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const BUDGETS = { records: createBudget(), other: createBudget() };

/** How long the page waits for an answer: twice the service's default time limit for a query. */
const DEADLINE_SECONDS = 60;

/** The requests that have no answer yet. */
export const unanswered = new Set<{ sentAt: number }>();

/** Messages for errors that bring none of their own: a proxy's errors, and answers to HEAD. */
const BARE_REFUSALS: Record<number, string> = {
  403: 'This needs a key with payloads. Ask the operator for one.',
  429: 'This key runs as many exports as it may. Wait for one to end.',
  502: 'The service did not answer.',
  504: 'The service did not answer in time.',
};

async function sendOnce<Answer>(call: Call<Answer>, sending: Sending): ReturnType<Call<Answer>['send']> {
  const request = { sentAt: Date.now() };
  // The timer is cleared when the answer begins. AbortSignal.timeout would also cut a long download short.
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), DEADLINE_SECONDS * 1000);
  sending.signal.addEventListener('abort', () => deadline.abort());
  unanswered.add(request);
  try {
    const outcome = await call.send({ ...sending, signal: deadline.signal });
    BUDGETS[call.budget].learn(outcome.response, request.sentAt);
    return outcome;
  } catch {
    const within = deadline.signal.aborted ? ` within ${DEADLINE_SECONDS} s` : '';
    throw new RequestFailure(0, `The service did not answer${within}.`);
  } finally {
    clearTimeout(timer);
    unanswered.delete(request);
  }
}

/**
 * Sends a call when the rate limit allows it, and again after a 429 for a spent limit. Other errors throw a
 * RequestFailure.
 */
export async function send<Answer>(
  call: Call<Answer>,
  { isInSight = () => true, ...sending }: Sending & { isInSight?(): boolean },
): Promise<{ answer: Answer; headers: Headers }> {
  const { key = '' } = keyState.get();
  for (;;) {
    await BUDGETS[call.budget].take(sending.signal, isInSight);
    const { data, error, response } = await sendOnce(call, { ...sending, key });
    if (isRateLimited(response)) continue;
    const { ok, status, headers } = response;
    if (ok) acceptKey(key);
    if (ok) return { answer: data!, headers };
    const { message = BARE_REFUSALS[status] ?? `The service answered with status ${status}.` } = Object(error);
    if (status === 401) refuseKey(key, message);
    throw new RequestFailure(status, message);
  }
}
