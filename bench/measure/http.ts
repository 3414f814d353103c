import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';

export interface Service {
  name: string;
  /** With its base path, if any, and no slash at the end. */
  url: string;
  key: string;
  /** Makes every request conditional, and 304 the only good answer. */
  etag?: string;
}

export const TIMEOUT_SECONDS = 120;

export const headersOf = ({ key, etag }: Service): Record<string, string> => ({
  accept: 'application/json',
  'x-api-key': key,
  ...(etag && { 'if-none-match': etag }),
});

/** Timing a refusal would measure nothing. */
export function refusal({ name, etag }: Service, status: number, path: string): Error | undefined {
  if (etag ? status === 304 : status >= 200 && status < 300) return undefined;
  const advice: Record<number, string> = {
    401: ' It does not know the key.',
    429: ' Its rate limit was reached: for a load test, start it with RATE_LIMIT_RECORDS=off and RATE_LIMIT_OTHER=off.',
  };
  return new Error(`${name} answered ${status} to a request like ${path.slice(0, 200)}.${advice[status] ?? ''}`);
}

export async function open(service: Service, path: string): Promise<IncomingMessage> {
  const options = { headers: headersOf(service), signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000) };
  const request = (service.url.startsWith('https:') ? https : http).get(service.url + path, options);
  const [response] = (await once(request, 'response').catch((cause: Error) => {
    throw new Error(`${service.name} did not answer ${path.slice(0, 200)}: ${cause.message}.`, { cause });
  })) as [IncomingMessage];
  const error = refusal(service, response.statusCode!, path);
  if (!error) return response;
  throw new Error(`${error.message} ${(await text(response)).slice(0, 500)}`);
}

export async function get(
  service: Service,
  path: string,
): Promise<{ body: string; milliseconds: number; etag?: string }> {
  const start = performance.now();
  const response = await open(service, path);
  return { body: await text(response), milliseconds: performance.now() - start, etag: response.headers.etag };
}

export async function getPage<Item>(
  service: Service,
  path: string,
): Promise<{ data: Item[]; pagination: { totalRecords: number } }> {
  return JSON.parse((await get(service, path)).body);
}

export function withQuery(path: string, query: Record<string, string | number>): string {
  const pairs = Object.entries(query).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  return `${path}?${pairs.join('&')}`;
}
