import t from 'tap';
import { setSensor } from '../../db/admin/sensors.js';
import { attack, daysAgo, download, scan, sha256 } from '../support/feeds.js';
import '../support/noon.js';
import { importEvents, startService, storeWith } from '../support/service.js';

const HOSTILE_URL = "http://evil.net/a\\'] OR [url:value LIKE '%";
const LONG_URL = `http://evil.net/${'long'.repeat(50)}`;
const [FIRST, LAST] = [daysAgo(40), daysAgo(0.5)];

const database = await storeWith(t, [
  ...attack('45.2.0.1', { timestamp: FIRST }),
  ...attack('45.2.0.1', { protocol: 'telnet' }),
  ...attack('45.2.0.1', { timestamp: LAST }, [download('http://45.9.0.1/bot', 'bot'), download(HOSTILE_URL, '')]),
  ...scan('45.2.0.1', { timestamp: daysAgo(50) }),
  ...attack('2a01:4f9::1', {}, [download('http://10.0.0.1/a', '\n'), download(LONG_URL, 'ours')]),
  ...attack('45.2.0.2', { timestamp: daysAgo(8) }, [download('http://45.9.0.2/old', 'old')]),
  ...scan('45.2.0.3'),
  ...attack('10.0.0.1', { dst_ip: '81.2.69.1' }, [{ eventid: 'cowrie.client.version', dst_ip: '81.2.69.4' }]),
  ...['x.x.x.x', '45.1.0.1', '81.2.69.1', '81.2.69.2', '81.2.69.3', '81.2.69.4'].flatMap((address) =>
    attack(address, {}, [download(`http://${address === 'x.x.x.x' ? 'localhost' : address}/a`, '')]),
  ),
]);
await setSensor(database, 'elsewhere', { address: '81.2.69.2', hide: ['81.2.69.3'] });
const feedAllowList = { ranges: ['45.1.0.0/16'], hashes: [sha256('ours')] };
const service = await startService(t, database, { feedAllowList });

const blocklist = async (search = '') => (await service.send(`/feeds/blocklist${search}`)).text;
const bundle = async (search = '', from = service) => JSON.parse((await from.send(`/feeds/stix${search}`)).text);
const indicator = async (name: string, search = '') => (await bundle(search)).objects.find((one) => one.name === name);

t.test('the blocklist has the safe attackers of the last week, one a line', async (t) => {
  t.equal(await blocklist(), '2a01:4f9::1\n45.2.0.1\n');
  t.equal(await blocklist('?start=-9d'), '2a01:4f9::1\n45.2.0.1\n45.2.0.2\n');
  t.equal(await blocklist('?protocol=telnet'), '45.2.0.1\n');
  t.equal(await blocklist(`?filter=${encodeURIComponent('{"$not":{"src_ip":"45.2.0.1"}}')}`), '2a01:4f9::1\n');
  t.equal(await blocklist('?traffic-type=scan'), '');
});

t.test('min-attacks counts the attacks that match, and no scans', async (t) => {
  t.equal(await blocklist('?min-attacks=2'), '45.2.0.1\n');
  t.equal(await blocklist('?min-attacks=3'), '');
  t.equal(await blocklist('?min-attacks=3&start=-60d'), '45.2.0.1\n');
  t.equal(await blocklist('?min-attacks=4&start=-60d'), '');
});

t.test('a firewall needs only Basic, and is told when nothing changed', async (t) => {
  const headers = { 'x-api-key': undefined, accept: undefined, authorization: `Basic ${btoa(`any:${service.key}`)}` };
  for (const path of ['/feeds/blocklist', '/feeds/stix', '/feeds/misp/manifest.json', '/feeds/misp/hashes.csv']) {
    const first = await service.send(path, { headers });
    const again = await service.send(path, { headers: { ...headers, 'if-none-match': first.headers.etag } });
    const keyless = await service.send(path, { headers: { ...headers, authorization: undefined } });
    t.same([first.status, again.status, keyless.status], [200, 304, 401], path);
  }
});

t.test('a wrong parameter is a 400 that names it', async (t) => {
  for (const [path, message] of [
    ['/feeds/blocklist?min-attacks=0', /min-attacks/],
    ['/feeds/stix?min-attack=2', /min-attacks/],
    ['/feeds/blocklist?end=2020-01-01', /give start/],
    ['/feeds/blocklist?end=soon', /^end/],
    ['/feeds/misp/manifest.json?start=-1d', /start/],
  ]) {
    t.match(await service.send(path), { status: 400, body: { message } }, path);
  }
});

t.test('the bundle has one pattern for each safe value, in which quotes stay text', async (t) => {
  t.equal((await service.send('/feeds/stix')).headers['content-type'], 'application/stix+json;version=2.1');
  t.same(
    (await bundle()).objects.map(({ pattern }) => pattern),
    [
      "[ipv6-addr:value = '2a01:4f9::1']",
      "[ipv4-addr:value = '45.2.0.1']",
      `[file:hashes.'SHA-256' = '${sha256('bot')}']`,
      "[url:value = 'http://45.9.0.1/bot']",
      String.raw`[url:value = 'http://evil.net/a\\\'] OR [url:value LIKE \'%']`,
      `[url:value = '${LONG_URL}']`,
    ],
  );
});

t.test('an indicator dates from its first attack ever, and lapses after its last, whatever the filter', async (t) => {
  const address = await indicator('45.2.0.1');
  const after = (days: number) => new Date(Date.parse(LAST) + days * 86_400_000).toISOString();
  t.has(address, { spec_version: '2.1', created: FIRST, valid_from: FIRST, modified: LAST, valid_until: after(7) });
  t.same(await indicator('45.2.0.1', '?protocol=telnet'), address);
  t.same(await indicator('45.2.0.1', '?start=-60d&end=-30d'), address);
  t.equal((await indicator('http://45.9.0.1/bot')).valid_until, after(30));
  t.notOk('valid_until' in (await indicator(sha256('bot'))));
});

t.test('ids are distinct UUIDs, the same on every server of a store, and unlike any other store’s', async (t) => {
  const idsOf = ({ id, objects }) => [id, ...objects.map((one) => one.id)];
  const ids = idsOf(await bundle());
  t.equal(new Set(ids.map((id) => id.split('--')[1])).size, 7);
  for (const id of ids)
    t.match(id, /^(bundle|indicator)--[\da-f]{8}-[\da-f]{4}-5[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  t.same(idsOf(await bundle('', await startService(t, database, { feedAllowList }))), ids);
  await database.sql`update store set identity = gen_random_uuid()`;
  t.equal(new Set([...ids, ...idsOf(await bundle())]).size, 14);
});

t.test('a bundle of nothing has no list', async (t) => {
  t.same(Object.keys(await bundle('?sensor=none')), ['type', 'id']);
});

t.test('generated traffic says so', async (t) => {
  const demo = await startService(t, database, { generated: true });
  t.match((await bundle('', demo)).objects[0].description, /^Generated/);
  const uuid = (await demo.send('/feeds/misp/hashes.csv')).text.split(/[,\n]/)[1];
  t.match((await demo.get(`/feeds/misp/${uuid}.json`)).Event, { info: /^Generated/, Attribute: [{ to_ids: false }] });
});

t.test('a long feed has every value once', async (t) => {
  const addresses = Array.from({ length: 10_050 }, (_, index) => `46.0.${index >> 8}.${index & 255}`).sort();
  await importEvents(
    database,
    addresses.flatMap((address) => attack(address, { protocol: 'other' })),
  );
  t.equal(await blocklist('?protocol=other'), `${addresses.join('\n')}\n`);
  t.equal((await bundle('?protocol=other')).objects.map(({ name }) => name).join(), addresses.join());
});
