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

/** The path is sent as it is written. */
export async function open(
  service: Service,
  path: string,
  signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
): Promise<IncomingMessage> {
  const { pathname, protocol } = new URL(service.url);
  const options = { path: pathname.replace(/\/$/, '') + path, headers: headersOf(service), signal };
  const request = (protocol === 'https:' ? https : http).get(service.url, options);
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

/** Reads an answer to its end, and keeps none of it. */
export async function countLines(body: AsyncIterable<Buffer>): Promise<number> {
  let lines = 0;
  for await (const chunk of body) {
    for (let at = chunk.indexOf(10); at !== -1; at = chunk.indexOf(10, at + 1)) lines += 1;
  }
  return lines;
}

export async function getPage<Item>(
  service: Service,
  path: string,
): Promise<{ data: Item[]; pagination: { totalRecords: number } }> {
  return JSON.parse((await get(service, path)).body);
}

export function withQuery(path: string, query: Record<string, string | number>): string {
  const pairs = Object.entries(query).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  return pairs.length > 0 ? `${path}?${pairs.join('&')}` : path;
}
