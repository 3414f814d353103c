// Posts alerts to ALERT_URL. That URL is a secret, so no part of it gets into a message.
import { unescape } from 'node:querystring';
import { InputError } from '../domain/errors.js';
import type { Alert } from '../domain/highlights/alert.js';
import { EVERYTHING, type Condition } from '../domain/query/condition.js';
import { parseFilter } from '../domain/query/filter.js';
import type { Config } from './config.js';
import { release } from './release.js';

export interface Webhook {
  url: URL;
  /** ALERT_FILTER at this time, in seconds, since it may have ages such as -7d. */
  filterAt(now: number): Condition;
  publicUrl: string | undefined;
}

export interface Delivery {
  isAccepted: boolean;
  /** Such as "the receiver answered 503". */
  outcome: string;
  /** The start of the receiver's answer. */
  body: string;
}

/** Well under the minute for which a process has the right to send. */
const TIMEOUT_SECONDS = 20;
const LONGEST_BODY = 500;

/** Undefined where ALERT_URL is not set. Throws an InputError for a wrong URL or filter. */
export function webhookOf({ alerts: { url, filter }, publicUrl }: Config): Webhook | undefined {
  const filterAt = (now: number): Condition => (filter === undefined ? EVERYTHING : parseFilter(filter, now));
  try {
    filterAt(Date.now() / 1000);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`ALERT_FILTER is wrong: ${error.message}`) : error;
  }
  if (url === undefined) return undefined;
  if (!/^https?:\/\/[^\s#]+$/i.test(url) || !URL.canParse(url))
    throw new InputError('Set ALERT_URL to a URL such as https://HOST/PATH, with special characters percent-encoded.');
  return { url: new URL(url), filterAt, publicUrl };
}

async function startOf({ body }: Response): Promise<string> {
  let text = '';
  for await (const chunk of body?.pipeThrough(new TextDecoderStream()) ?? [])
    if ((text += chunk).length > 8 * LONGEST_BODY) break;
  return text;
}

/** It never rejects. A stop does not interrupt it, so that a message which arrives is also noted. */
export async function post({ url }: Webhook, alert: Alert): Promise<Delivery> {
  const { username, password, pathname, search } = url;
  // `fetch` refuses a URL with a password in it.
  const target = Object.assign(new URL(url), { username: '', password: '' });
  try {
    const login = username + password !== '' && Buffer.from(unescape(`${username}:${password}`)).toString('base64');
    const response = await fetch(target, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'user-agent': `unwanted-traffic/${release()}`,
        ...(login && { authorization: `Basic ${login}` }),
      },
      body: JSON.stringify(alert),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
    });
    const { ok, status } = response;
    // A receiver's error page may repeat the path that it was asked for.
    const secrets = [...`${pathname}${search}`.split(/[/?&=]/), password].filter((part) => part.length >= 4);
    const body = secrets.reduce(
      (text, secret) => text.replaceAll(secret, '***'),
      await startOf(response).catch(() => ''),
    );
    const redirect = status >= 300 && status < 400 ? ', a redirect, which is not followed' : '';
    return { isAccepted: ok, outcome: `the receiver answered ${status}${redirect}`, body: body.slice(0, LONGEST_BODY) };
  } catch (error) {
    const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    const reason = cause?.code ?? (cause?.message === 'bad port' ? 'its port is barred for HTTP' : name);
    const outcome =
      name === 'TimeoutError'
        ? `the receiver did not answer within ${TIMEOUT_SECONDS} s`
        : `the receiver cannot be reached (${reason})`;
    return { isAccepted: false, outcome, body: '' };
  }
}
