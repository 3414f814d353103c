// A click in the explorer changes the selection, and the overview then asks for its data again. This file is the one
// definition of those requests. test/browser/bench-click.test.ts compares it with the explorer.
import { isoTime, SECONDS_A_DAY } from '../domain/time.js';
import { END } from './load/traffic.js';
import { get, getPage, largest, type Query, type Service, withQuery } from './measure/http.js';
import { secondsOf } from './measure/statistics.js';

/** A browser opens this many connections to one HTTP/1.1 server. */
const BROWSER_CONNECTIONS = 6;
/** Once the explorer has seen the store change, a click renews its list of the stored days this often. */
const MOMENT_KEPT_MS = 30_000;

const TOP = 11;
const RANKINGS = [
  ...['tags', 'origin-asns', 'origin-ips', 'attempt-usernames', 'attempt-passwords', 'client-versions'],
  ...['scripts', 'malware-hashes', 'sensors'],
];
const LATEST = { sort: '-timestamp', limit: 10, offset: 0, include: 'script_id,tag,event_type,attempt_method' };

const dayBeforeEnd = (days: number): string => isoTime(END.getTime() / 1000 - days * SECONDS_A_DAY).slice(0, 10);
const LAST_WEEK = { start: dayBeforeEnd(7), end: dayBeforeEnd(1) };

export const REQUEST_OF_MOMENT = '/timeseries?interval=day&metrics=sensors';

/** The paths that the overview asks for under a selection, with all time as its range. */
export function requestsOfClick(selection: Query): string[] {
  const whole = ['session-stages:10', 'origin-countries:300', 'techniques:300'];
  const summary = {
    interval: 'week',
    lists: [...whole, ...RANKINGS.map((name) => `${name}:${TOP}`)].join(),
    rising: `tags:${TOP}`,
    new: `attempt-passwords:${TOP}`,
    'trend-start': LAST_WEEK.start,
    'trend-end': LAST_WEEK.end,
    include: 'as_name,sample',
  };
  const requests = { '/summary': summary, '/highlights': { ...LAST_WEEK, top: 4 }, '/sessions': LATEST };
  return Object.entries(requests).map(([path, query]) => withQuery(path, { ...selection, ...query }));
}

/**
 * The same for release 2, whose explorer asks for each panel by itself. Once it has seen the store change, it leaves
 * out the sessions after `lastSessionId`.
 */
function requestsOfEachPanel(selection: Query, lastSessionId: number | undefined): string[] {
  const panels: [path: string, query: Query][] = [
    ['/timeseries', { interval: 'week' }],
    ['/attempts', { limit: 0 }],
    ['/malware', { limit: 0 }],
    ['/session-stages', {}],
    ['/tags', { ...LAST_WEEK, compare: 'previous', sort: '-change', top: TOP }],
    ['/attempt-passwords', { ...LAST_WEEK, new: 'true', top: TOP }],
    ['/origin-countries', {}],
    ['/techniques', {}],
    ...RANKINGS.map((name): [string, Query] => [
      `/${name}`,
      { top: TOP, ...(name === 'origin-asns' && { include: 'as_name' }) },
    ]),
    ['/sessions', LATEST],
  ];
  const filter = { ...JSON.parse(String(selection.filter ?? '{}')), session_id: { $lte: lastSessionId } };
  const selected = lastSessionId === undefined ? selection : { ...selection, filter: JSON.stringify(filter) };
  return panels.map(([path, query]) => withQuery(path, { ...selected, ...query }));
}

export async function newestSessionId(service: Service): Promise<number> {
  return (await getPage<{ session_id: number }>(service, '/sessions?sort=-session_id&limit=1')).data[0]!.session_id;
}

/** Sends a click's requests as a browser does, and gives the milliseconds until the last answer has arrived. */
export type Click = (selection: Query) => Promise<number>;

/** Stands for the build's own explorer, just loaded. With `expectsChange`, it has seen the store change before. */
export async function openExplorer(service: Service, expectsChange: boolean = false): Promise<Click> {
  const hasSummary = '/summary' in JSON.parse((await get(service, '/openapi.json')).body).paths;
  const lastSessionId = expectsChange ? await newestSessionId(service) : undefined;
  const browser = { ...service, acceptsGzip: true };
  let momentAt = Date.now();
  async function click(selection: Query): Promise<void> {
    if (expectsChange && Date.now() - momentAt > MOMENT_KEPT_MS) {
      await get(browser, REQUEST_OF_MOMENT);
      momentAt = Date.now();
    }
    const waiting = hasSummary ? requestsOfClick(selection) : requestsOfEachPanel(selection, lastSessionId);
    async function connection(): Promise<void> {
      while (waiting.length > 0) await get(browser, waiting.shift()!);
    }
    await Promise.all(Array.from({ length: BROWSER_CONNECTIONS }, connection));
  }
  return async (selection) => 1000 * (await secondsOf(() => click(selection)));
}

/** Six selections that a user might click, from broad to narrow, written as the explorer writes them. */
export async function selectionsOf(service: Service): Promise<[name: string, selection: Query][]> {
  const country = await largest(service, 'origin-countries');
  const elsewhere = JSON.stringify({ $session: { $and: [{ $not: { src_country: country } }] } });
  const password = await largest(service, 'attempt-passwords');
  return [
    ['the largest country', { 'src-country': country }],
    ['username root', { 'attempt-username': 'root' }],
    ['the largest sensor', { sensor: await largest(service, 'sensors') }],
    ['SSH, and not that country', { protocol: 'ssh', filter: elsewhere }],
    ['the top password, in that country', { 'attempt-password': password, 'src-country': country }],
    ['the busiest address', { 'src-ip': await largest(service, 'origin-ips') }],
  ];
}
