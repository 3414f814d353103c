// A Call describes one request, with the types of the contract. It can be sent, cached by its URL, and shown as a curl
// line.
import createClient, { createFinalURL, defaultPathSerializer } from 'openapi-fetch';
import type { paths } from '../generated/api.js';

type Operation<Path extends keyof paths> = paths[Path]['get'];
type Content<Path extends keyof paths> = Operation<Path>['responses'][200]['content'];
type Json<Path extends keyof paths> = Path extends unknown
  ? Content<Path> extends { 'application/json': infer Body }
    ? Body
    : never
  : never;

export type Query = Record<string, unknown>;
export type Bytes = ReadableStream<Uint8Array<ArrayBuffer>>;

export interface Sending {
  key?: string;
  signal: AbortSignal;
  /**
   * Changes the query just before it is sent. The call's `url`, which the cache and the curl line use, stays as it is.
   */
  amend?(query: Query): Query;
}

export interface Call<Answer> {
  url: string;
  budget: 'records' | 'other';
  send(sending: Sending): Promise<{ data?: Answer; error?: unknown; response: Response }>;
}

const baseUrl = new URL('.', location.href).href.slice(0, -1);

/** These parameters take their values separated by commas. Every other parameter is repeated for each value. */
const JOINED = ['include', 'metrics', 'lists', 'rising', 'new'];

function querySerializer(query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, given]) => {
    const values = given === undefined ? [] : JOINED.includes(name) ? [given] : [given].flat();
    return values.map((value) => `${name}=${encodeURIComponent(String(value))}`);
  });
  return pairs.join('&');
}

// The browser's cache is left out, because it would add the rate limit's old headers to an answer that has none.
const client = createClient<paths>({ baseUrl, querySerializer, cache: 'no-store' });

function request<Answer>(path: string, params: { query?: Query }, parseAs: string, method = 'GET'): Call<Answer> {
  return {
    url: createFinalURL(path, { baseUrl, params, querySerializer, pathSerializer: defaultPathSerializer }),
    budget: /^\/(sessions|attempts|malware|exports)(\/|$)/.test(path) ? 'records' : 'other',
    send({ key, signal, amend = (query) => query }) {
      const headers = { 'X-API-Key': key, Accept: parseAs === 'json' ? 'application/json' : '*/*' };
      const init = { params: { ...params, query: amend(params.query ?? {}) }, headers, signal, parseAs };
      // The casts are safe: `call` and `callForFile` have checked the parameters against their path.
      return client.request(method as never, path as never, init as never) as ReturnType<Call<Answer>['send']>;
    },
  };
}

export const call = <Path extends keyof paths>(path: Path, params: Operation<Path>['parameters']): Call<Json<Path>> =>
  request(path, params, 'json');

/** A call whose answer is a stream of bytes: an export, or a list as CSV. */
export const callForFile = <Path extends keyof paths>(path: Path, params: Operation<Path>['parameters']): Call<Bytes> =>
  request(path, params, 'stream');

/** A call whose answer is a text, such as a report. */
export const callForText = <Path extends keyof paths>(
  path: Path,
  params: Operation<Path>['parameters'],
): Call<string> => request(path, params, 'text');

/** Asks only whether a call would succeed. Its `url` differs from the call's own, so that the two are cached apart. */
export function callForStatus<Path extends keyof paths>(path: Path, params: Operation<Path>['parameters']): Call<true> {
  const head = request(path, params, 'stream', 'HEAD');
  return {
    ...head,
    url: `${head.url}#status`,
    send: async (sending) => ({ ...(await head.send(sending)), data: true }),
  };
}

/**
 * Counts events. No list does that, so this reads the count from the headers of their export, and gives it in a list's
 * shape.
 */
export function callForEventTotal(query: Query): Call<{ pagination: { totalRecords: number } }> {
  const head = request('/exports/events', { query }, 'stream', 'HEAD');
  return {
    ...head,
    async send(sending) {
      const { response } = await head.send(sending);
      return { response, data: { pagination: { totalRecords: Number(response.headers.get('x-total-records')) } } };
    },
  };
}
