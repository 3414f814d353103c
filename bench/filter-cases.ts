// Requests that no stored count answers.
import type { FieldName } from '../domain/query/fields.js';
import type { Value } from '../domain/records.js';
import { overWindows } from './cases.js';
import { withQuery } from './measure/http.js';
import type { Case } from './measure/race.js';
import { LISTS, type Samples } from './measure/samples.js';

type Drawn = (field: FieldName) => Value;

const DRAWS = 2;

const networkOf = (address: Value): string =>
  String(address).includes(':') ? '2001:db8::/36' : String(address).replace(/\d+\.\d+$/, '0.0/16');

const FILTERS: [path: string, about: string, filter: (drawn: Drawn) => object][] = [
  [
    '/sessions',
    'country and protocol',
    (drawn) => ({ src_country: drawn('src_country'), protocol: drawn('protocol') }),
  ],
  ['/sessions', 'a /16', (drawn) => ({ src_ip: { $cidr: networkOf(drawn('src_ip')) } })],
  ['/sessions', 'duration over', (drawn) => ({ duration: { $gt: drawn('duration') } })],
  ['/sessions', 'address or ASN', (drawn) => ({ $or: [{ src_ip: drawn('src_ip') }, { src_asn: drawn('src_asn') }] })],
  [
    '/sessions',
    'a successful username',
    (drawn) => ({ attempt_username: drawn('attempt_username'), attempt_login: 'true' }),
  ],
  [
    '/sessions',
    'country, duration, login, and not a command',
    (drawn) => ({
      src_country: { $in: [drawn('src_country'), 'Brazil'] },
      duration: { $gt: 5 },
      attempt_login: 'true',
      $not: { commands: { $instr: 'uname' } },
    }),
  ],
  [
    '/attempts',
    'part of a password',
    (drawn) => ({ attempt_password: { $instr: [...String(drawn('attempt_password'))].slice(0, 4).join('') } }),
  ],
  [
    '/attempts',
    'username and country',
    (drawn) => ({ attempt_username: drawn('attempt_username'), src_country: drawn('src_country') }),
  ],
  ['/malware', 'type and sensor', (drawn) => ({ malware_type: drawn('malware_type'), sensor: drawn('sensor') })],
  ['/origin-countries', 'a password', (drawn) => ({ attempt_password: drawn('attempt_password') })],
  ['/sensors', 'an ASN', (drawn) => ({ src_asn: drawn('src_asn') })],
  [
    '/attempt-passwords',
    'root from a country',
    (drawn) => ({ attempt_username: 'root', src_country: drawn('src_country') }),
  ],
];

export function otherFilters(samples: Samples): Case[] {
  const draws = Array.from(
    { length: DRAWS },
    (_, draw): Drawn =>
      (field) =>
        samples.values(field, DRAWS).at(-draw) ?? '',
  );
  const filters = FILTERS.map(([path, about, filter]) => ({
    work: `${path}: ${about}`,
    paths: draws.map((drawn) => withQuery(path, { filter: JSON.stringify(filter(drawn)) })),
  }));
  const offsets = LISTS.map((list) => ({
    work: `/${list}: offsets at 50% and 95%`,
    paths: [0.5, 0.95].map((share) => `/${list}?offset=${Math.floor(samples.totals[list] * share)}`),
  }));
  const windowed = ['/sessions', '/attempts'].map((path) => ({
    ...overWindows(samples, path),
    work: `${path}: 30 days`,
  }));
  return [...filters, ...windowed, ...offsets];
}
