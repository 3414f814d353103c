// A click is the 13 requests of the first release's overview, under one selection, in turn.
import type { Value } from '../domain/records.js';
import { getPage, type Service, withQuery } from './measure/http.js';
import type { Sequence } from './measure/sequences.js';

export type Query = Record<string, Value>;

const RANKED =
  'origin-asns origin-ips attempt-usernames attempt-passwords client-versions scripts malware-hashes sensors';

export const OVERVIEW: [path: string, query: Query][] = [
  ['/timeseries', { interval: 'week' }],
  ['/attempts', { limit: 0 }],
  ['/malware', { limit: 0 }],
  ['/origin-countries', {}],
  ...RANKED.split(' ').map((name): [string, Query] => [`/${name}`, { top: 11 }]),
  ['/sessions', { sort: '-timestamp', limit: 10, offset: 0, include: 'script_id' }],
];

export const RANKINGS: Sequence[] = ['origin-asns', 'attempt-passwords'].map((name) => ({
  work: `the top 20 of /${name}`,
  paths: [withQuery(`/${name}`, { top: 20, metrics: 'ips', sort: '-numberIps' })],
}));

/** The dimension's largest value. */
export async function largest(service: Service, name: string, selection: Query = {}): Promise<Value> {
  const [item] = (await getPage<Query>(service, withQuery(`/${name}`, { ...selection, top: 1 }))).data;
  return Object.entries(item!).find(([key]) => !key.startsWith('number'))![1];
}

/** The first release has no `$session`. For a session's own field, a bare `$not` means the same. */
export async function sixClicks(product: Service, hasSessionOperator = true): Promise<Sequence[]> {
  const country = await largest(product, 'origin-countries');
  const elsewhere = { $not: { src_country: country } };
  const selections: Record<string, Query> = {
    'the largest country': { 'src-country': country },
    'username root': { 'attempt-username': 'root' },
    'the largest sensor': { sensor: await largest(product, 'sensors') },
    'SSH, and not that country': {
      protocol: 'ssh',
      filter: JSON.stringify({ $and: [hasSessionOperator ? { $session: elsewhere } : elsewhere] }),
    },
    'the top password, in that country': {
      'attempt-password': await largest(product, 'attempt-passwords'),
      'src-country': country,
    },
    'the busiest address': { 'src-ip': await largest(product, 'origin-ips') },
  };
  return Object.entries(selections).map(([work, selection]) => ({
    work,
    paths: OVERVIEW.map(([path, query]) => withQuery(path, { ...selection, ...query })),
  }));
}
