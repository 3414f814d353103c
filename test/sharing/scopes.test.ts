// Asks every operation of the contract, so one that is added later is covered too.
import { createKey } from '../../db/admin/keys.js';
import { DIMENSIONS } from '../../domain/query/dimensions.js';
import { byHash, importFiles, overScp, piped, recorded, showing } from '../support/captures.js';
import { readContract } from '../support/contract.js';
import { command, failedLogin, sessionEvents, someTraffic, startService, storeWith } from '../support/service.js';
import { t } from '../support/tap.js';

const LOGIN = { eventid: 'cowrie.login.success', username: 'root', password: 'x' };
const PUBLIC_KEY = 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB';
const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000).toISOString();

const CAPTURES = {};

/** Recent and from a public address, so that the feeds list it. All of these share a key, a script and a file. */
function delivery(number: number, sensor: string, src_ip: string) {
  const url = `http://81.2.69.${number}/a`;
  const [time, file] = [hoursAgo(130 - 24 * number), overScp('#!/bin/sh\n', `name ${number}`)];
  Object.assign(CAPTURES, byHash(file), { [`tty-${number}`]: showing(time, `output ${number}`) });
  const events = [
    piped(file),
    recorded(`tty-${number}`),
    failedLogin(`guess ${number}`),
    command(`echo "${PUBLIC_KEY} comment-${number}" >> .ssh/authorized_keys`),
    command(`wget ${url}`),
    { eventid: 'cowrie.session.file_download', url, shasum: 'a'.repeat(64), destfile: `/tmp/a.${number}` },
    { eventid: 'cowrie.session.file_upload', shasum: String(number).repeat(64), filename: `b.${number}` },
  ];
  const connected = { src_ip, timestamp: time };
  return sessionEvents(`feed000${number}`, events, connected).map((event) => ({ ...event, sensor }));
}

// A session outside the scope comes first, so that an answer which uses a value's first session would leak it.
const EVENTS = [
  ...delivery(1, 'private', '89.160.20.1'),
  ...someTraffic(200),
  ...delivery(2, 'open', '89.160.20.1'),
  ...delivery(3, 'private', '89.160.20.3'),
  ...delivery(4, 'open', '89.160.20.4'),
  ...sessionEvents('feed0005', [failedLogin('before'), LOGIN], { src_ip: '89.160.20.5', timestamp: hoursAgo(2) }),
];
// The scope's condition on attempts must select whole sessions, even in a list of attempts.
const SCOPE = JSON.stringify({ $or: [{ sensor: 'open' }, { attempt_login: 'true', src_port: { $gt: 40_000 } }] });

const whole = await storeWith(t, EVENTS);
await importFiles(whole, CAPTURES);
const places = {
  'the column store': await startService(t, whole),
  PostgreSQL: await startService(t, whole, { columns: false }),
};
const full = places.PostgreSQL;
const scoped = { headers: { 'x-api-key': await createKey(whole, 'scoped', { filter: SCOPE, seesPayloads: true }) } };
const inside = (await full.get(`/sessions?limit=10000&filter=${encodeURIComponent(SCOPE)}`)).data.map(
  ({ session }) => session,
);

const part = await storeWith(
  t,
  EVENTS.filter(({ session }) => inside.includes(session)),
);
await importFiles(part, CAPTURES);
const alone = await startService(t, part, { columns: false });
const { operations, resolve } = readContract(await full.get('/openapi.json'));

const ID_FIELDS = { '/attempts': 'attempt_id', '/malware': 'malware_id' };

/** Pairs of a path for the whole store and one for the part: to something inside the scope, and something outside. */
async function pathsOf({ path }): Promise<[string, string][]> {
  const [, list, name] = /^(.*)\/\{(\w+)\}/.exec(path) ?? [];
  const to = (value) => path.replace(`{${name}}`, encodeURIComponent(value));
  if (!name) return [[path, path]];
  const captured = {
    hash: Object.keys(CAPTURES).filter((file) => !file.startsWith('tty')),
    session: ['feed0001', 'feed0002'],
  };
  if (/(sample|recording)$/.test(path)) return captured[name].map((value) => [to(value), to(value)]);
  if (list === '/feeds/misp') {
    const manifests = [await full.send(`${list}/manifest.json`, scoped), await alone.send(`${list}/manifest.json`)];
    const [inWhole, inPart] = manifests.map(({ body }) => Object.keys(body));
    return inPart.map((uuid, day) => [to(inWhole[day]), to(uuid)]);
  }
  const field = ID_FIELDS[list] ?? DIMENSIONS.find((dimension) => list === `/${dimension.name}`)?.field ?? 'session';
  async function valuesIn(service, query = '') {
    const paged = ID_FIELDS[list] || field === 'session' ? '?limit=10000' : '?';
    return (await service.get(`${list}${paged}${query}`)).data.map((item) => item[field]);
  }
  const [all, own] = [await valuesIn(full), await valuesIn(alone)];
  if (ID_FIELDS[list]) {
    const ids = await valuesIn(full, `&filter=${encodeURIComponent(`{"$session": ${SCOPE}}`)}`);
    return [
      [to(ids.at(-1)), to(own.at(-1))],
      [to(all.find((id) => !ids.includes(id))), to(999_999)],
    ];
  }
  const chosen = [
    own[0],
    own.at(-1),
    all.find((value) => !own.includes(value)),
    all.find((value) => value === '89.160.20.1'),
  ];
  return [...new Set(chosen)].filter((value) => value !== undefined).map((value) => [to(value), to(value)]);
}

/** Queries that between them use every parameter which changes how an answer is found. */
function queriesOf({ path, parameters }, place: number): string[] {
  const named = (name: string) => parameters.find((parameter) => parameter.name === name && parameter.in === 'query');
  function choices(name: string): string[] {
    const schema = resolve(named(name)?.schema);
    return (schema?.items ? resolve(schema.items) : schema)?.enum ?? [];
  }
  function one(name: string): string {
    const others = choices(name).filter((choice) => `/${choice}` !== path);
    return others[place % others.length];
  }
  const window = 'start=2025-10-10&end=2025-10-16';
  const queries = named('per')
    ? [
        ...['duration', 'attempt_count'].map((field) => `field=${field}`),
        'field=sessions&per=origin-ips',
        'field=sensors&per=attempt-passwords',
      ]
    : [
        '',
        `include=${choices('include')}`,
        `metrics=${choices('metrics')}`,
        `by=${one('by')}&top=5`,
        `sort=${one('sort')}&limit=7&offset=2`,
        'cursor=first&limit=5',
        `compare=previous&${window}`,
        `new=true&${window}`,
        `fill=range&metrics=sensors&${window}`,
        window,
        'attempt-username=root',
        `interval=day&lists=scripts,planted-keys,origin-ips,malware-hashes&rising=tags&new=attempt-passwords&${window}`,
        'lists=scripts,planted-keys,techniques,attempt-usernames,sensors',
        'event-type=cowrie.login.failed',
        'sensor=private',
        `filter=${encodeURIComponent('{"$or": [{"sensor": "private"}, {"$not": {"attempt_login": "true"}}]}')}`,
      ];
  const isTaken = (query: string) =>
    [...new URLSearchParams(query).keys()].every(named) && !(named('lists') && query.startsWith('new=true'));
  // All dimensions run the same code, so each needs only some of the queries.
  const isDimension = DIMENSIONS.some(({ name }) => path === `/${name}`);
  const isDue = (_query: string, at: number) => !isDimension || at === 0 || (at + place) % 3 === 0;
  return queries
    .filter(isTaken)
    .filter(isDue)
    .map((query) => (query === '' ? '' : `?${query}`));
}

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** An answer without what belongs to the whole store: ids, tokens, and when the feeds were last revised. */
function comparable(path: string, { status, headers, text }) {
  if (status === 404) return { status };
  let body = text
    .replace(/"(session_id|attempt_id|malware_id)":\d+/g, '"$1":0')
    .replace(/"nextCursor":"[^"]+"/, '"nextCursor":""');
  if (path.startsWith('/feeds/misp')) body = body.replace(/timestamp":"?\d+"?/g, 'timestamp":0');
  if (path === '/feeds/stix') body = body.replace(/"modified":"[^.]+/g, '"modified":"');
  // A report says that its key is scoped, and by default its period ends at this minute.
  if (path.includes('report')) body = body.replace(/\s+It covers only.*|began from .* UTC/g, '');
  // Each store, and each scope, has UUIDs of its own, so only which of them are equal is compared.
  const uuids = [...new Set(body.match(UUID))];
  body = body.replace(UUID, (uuid) => `uuid ${uuids.indexOf(uuid)}`);
  return { status, total: headers['x-total-records'], body };
}

const keyed = operations.filter(({ security, path }) => security?.length !== 0 && !['/key', '/test'].includes(path));
for (const [place, operation] of keyed.entries()) {
  t.test(operation.path, async (t) => {
    const differences = [];
    // A manifest lists every day, even one with no attack in the scope.
    let withholds = operation.path.endsWith('manifest.json');
    for (const [at, [inWhole, inPart]] of (await pathsOf(operation)).entries()) {
      for (const query of queriesOf(operation, place).slice(0, at === 0 ? undefined : 1)) {
        const expected = comparable(inPart, await alone.send(inPart + query));
        if (![200, 404].includes(expected.status)) differences.push({ path: inPart + query, ...expected });
        for (const [from, service] of Object.entries(places)) {
          const found = comparable(inWhole, await service.send(inWhole + query, scoped));
          if (JSON.stringify(found) !== JSON.stringify(expected))
            differences.push({ from, path: inWhole + query, found, expected });
        }
        withholds ||=
          JSON.stringify(comparable(inWhole, await full.send(inWhole + query))) !== JSON.stringify(expected);
      }
    }
    t.strictSame(differences.slice(0, 2), []);
    t.ok(withholds, 'a key with no scope gets another answer, so a forgotten scope would show');
  });
}

t.test('cursors and change tokens walk only the scope', async (t) => {
  for (const service of Object.values(places)) {
    for (const [path, parameter, first] of [
      ['/sessions', 'cursor', '&cursor=first'],
      ['/changes', 'since', ''],
    ]) {
      const seen = [];
      for (let next = first; next !== undefined;) {
        const { data, pagination } = (await service.send(`${path}?limit=9${next}`, scoped)).body;
        seen.push(...data.map(({ session }) => session));
        next = data.length > 0 && pagination.nextCursor ? `&${parameter}=${pagination.nextCursor}` : undefined;
      }
      t.strictSame(seen.sort(), inside.toSorted(), path);
    }
  }
});
