// What the writer promises beyond the records themselves. The tests share one store, and each has its own sessions.
import t from 'tap';
import { checkCounts } from '../../db/admin/check.js';
import { lastEventTimes } from '../../db/admin/last-events.js';
import { prune } from '../../db/admin/prune.js';
import { republish } from '../../db/admin/republish.js';
import { setSensor } from '../../db/admin/sensors.js';
import { saveTagRules } from '../../db/admin/tag-rules.js';
import { deleteExpiredTexts } from '../../db/admin/unfinished.js';
import { keyOf } from '../../db/schema/terms.js';
import { writeBatch } from '../../db/write/batch.js';
import { requestRepublishing, inWriteTransaction } from '../../db/write/transaction.js';
import { locateGenerated as locate } from '../../ingest/demo/traffic.js';
import { startService, storeWith } from '../support/service.js';

const database = await storeWith(t);
const { sql } = database;
const { get } = await startService(t, database, { columns: false });

const START = Date.parse('2025-05-01T00:00:00Z') * 1000;
const event = (session, seconds, kind, fields = {}, form = {}) => ({
  ...{ sensor: 'lab', session, eventid: `cowrie.${kind}`, fields, time: START + Math.round(seconds * 1e6) },
  ...{ precision: 1, format: 'json', occurrence: 0, ...form },
});
const connect = (session, seconds, src_ip = '198.51.100.1', form = {}) =>
  event(session, seconds, 'session.connect', { src_ip }, form);
const typed = (session, seconds, input, form = {}) => event(session, seconds, 'command.input', { input }, form);
const write = (events, options = {}) => writeBatch(database, { events, ...options }, locate);
const session = async (name, include = 'tag') => (await get(`/sessions/${name}?include=${include}`)).data;
const timeline = async (name) => (await get(`/sessions/${name}/events`)).data;
const count = async (rows) => Number((await sql`select count(*) from ${rows}`)[0].count);
const lastChange = async () => Number((await sql`select last_change from store`)[0].last_change);
const refoldAll = async () => {
  await inWriteTransaction(database, async (_, state) => requestRepublishing(state, 'repair'));
  return republish(database, locate);
};

t.test('overlapping connections under one id keep their own events', async (t) => {
  const [attacker, scanner] = ['198.51.100.2', '198.51.100.3'];
  await write([connect('both', 0, attacker), event('both', 5, 'command.input', { input: 'id', src_ip: attacker })]);
  await write([connect('both', 2, scanner), event('both', 3, 'session.closed', { src_ip: scanner, duration: 1 })]);
  t.has(await session('both'), { src_ip: attacker, commands: 'id' });
  t.has(await session('both02'), { src_ip: scanner, commands: '', traffic_type: 'scan' });
});

t.test('copies', async (t) => {
  const coarse = (source, occurrence = 0) => ({ precision: 1e6, format: 'csv', sensor: 'unknown', source, occurrence });
  const copiesOf = (id) => ({
    fine: [connect(id, 0.6), typed(id, 1.6, 'ls'), typed(id, 2.2, 'ls'), typed(id, 2.4, 'ls')],
    cut: [
      connect(id, 0, undefined, coarse('cut')),
      typed(id, 1, 'ls', coarse('cut')),
      typed(id, 2, 'ls', coarse('cut')),
      typed(id, 2, 'ls', coarse('cut', 1)),
    ],
    rounded: [
      connect(id, 1, undefined, coarse('rounded')),
      ...[0, 1, 2].map((nth) => typed(id, 2, 'ls', coarse('rounded', nth))),
    ],
  });
  const orders = ['fine cut rounded', 'cut fine rounded', 'rounded rounded fine cut'];
  for (const [place, order] of orders.entries()) {
    const eventsOf = (id) => order.split(' ').flatMap((name) => copiesOf(id)[name]);
    for (const one of eventsOf(`singly${place}`)) await write([one]);
    await write(eventsOf(`together${place}`));
    for (const id of [`singly${place}`, `together${place}`]) {
      t.has(await session(id), { sensor: 'lab', commands: 'ls\nls\nls' }, `${order}: ${id}`);
      t.same(
        (await timeline(id)).map(({ time }) => time.slice(18, 21)),
        ['0.6', '1.6', '2.2', '2.4'],
      );
    }
  }
  t.equal(await count(sql`sessions where logged_sensor = 'unknown' or logged_session like '%o%0'`), 0);

  await write([event('gaps', 0, 'login.failed', { username: 'root', note: 'csv', extra: 'kept' }, { format: 'csv' })]);
  const [{ attempt_id }] = (await session('gaps')).attempts;
  const original = event('gaps', 0, 'login.failed', { username: 'root', password: 'pw', note: 'json', extra: '' });
  t.has(await write([original]), { newEvents: 0 });
  t.same((await timeline('gaps'))[0].fields, { username: 'root', password: 'pw', note: 'json', extra: 'kept' });
  t.has((await session('gaps')).attempts, [{ attempt_id, attempt_password: 'pw' }]);
  const change = await lastChange();
  await write([original]);
  t.equal(await lastChange(), change, 'a repeat changes nothing');

  await write([connect('apart', 0), typed('apart', 1, 'id')], { publishAs: undefined });
  t.has(
    await write([connect('apart', 0, '198.51.100.9', { sensor: 'unknown' })]),
    { newSessions: 1 },
    'another source',
  );
  await write([connect('named', 0, undefined, { sensor: 'one' })], { publishAs: 'north' });
  t.has(await write([connect('named', 0, undefined, { sensor: 'unknown' })], { publishAs: 'south' }), {
    newSessions: 1,
  });
  await write([connect('late', 0)]);
  t.has(await write([typed('late', 90_000, 'id', { sensor: 'unknown' })]), { newSessions: 1 }, 'over a day later');
});

t.test('a pruned session stays out, and no other does', async (t) => {
  const [gone, kept] = ['203.0.113.5', '203.0.113.6'];
  const from = (src_ip, seconds) => event('pruned', seconds, 'command.input', { input: `echo ${seconds}`, src_ip });
  const events = [connect('pruned', 0, gone), connect('pruned', 10, kept), from(gone, 20), from(kept, 30)];
  await write(events);
  t.has(await prune(database, { sourceRanges: [`${gone}/32`] }, { confirmed: true }), { sessions: 1 });
  t.has(await write([...events, from(gone, 40), from(kept, 50)]), { newEvents: 1, newSessions: 0, prunedEvents: 3 });
  t.has(await session('pruned02'), { commands: 'echo 30\necho 50' });
  t.has(await write(events, { keepPrunedOut: false }), { newSessions: 1 });
  t.has(await write([from(gone, 40)]), { newEvents: 1, prunedEvents: 0 });
});

t.test('a growing session', async (t) => {
  const lines = Array.from({ length: 120 }, (_, line) =>
    typed('grows', line + 1, `: ${line}😀 ${String(line * 7919).repeat(600)}`),
  );
  const rule = { tag: 'first-and-last', kind: 'behaviour', description: 'Both.', techniques: [] };
  const when = { $and: [{ command_line: lines[0].fields.input }, { commands: { $instr: 'last' } }] };
  await saveTagRules(database, [{ ...rule, when }]);
  await republish(database, locate);
  await write([connect('grows', 0), ...lines]);
  const [first, parts] = [(await session('grows')).commands, await count(sql`text_parts`)];
  for (const nth of [1, 2, 3]) await write([typed('grows', 200 + nth, 'last')]);
  const grown = await session('grows');
  t.ok(grown.commands === `${first}\nlast\nlast\nlast`);
  t.ok(parts > 20 && (await count(sql`text_parts`)) <= parts + 3, 'writes only its last part anew');
  t.ok(grown.tag.includes('first-and-last'));
  t.equal(await refoldAll(), 0, 'and is what a whole fold gives');

  const hasFirst = async () => (await count(sql`texts where key = ${keyOf(first)}`)) === 1;
  await deleteExpiredTexts(database);
  t.ok(await hasFirst(), 'its earlier text waits for readers');
  await sql`update texts set released_at = released_at - interval '16 minutes'`;
  await deleteExpiredTexts(database);
  t.notOk(await hasFirst());
  t.equal(await count(sql`text_parts`), parts);
  t.ok((await session('grows')).commands === grown.commands);
});

t.test('a session too large to hold is folded anew in pieces', async (t) => {
  const packets = Array.from({ length: 14 }, (_, nth) =>
    event('huge', nth + 2, 'direct-tcpip.data', { data: nth + 'x'.repeat(2 ** 20) }),
  );
  await write([
    connect('huge', 0),
    typed('huge', 1, 'first'),
    ...packets,
    typed('huge', 99, 'wget http://192.0.2.9/a'),
  ]);
  t.equal(await refoldAll(), 0);
});

t.test('history holds the stamps that change numbers can catch up from', async (t) => {
  const reaches = async ({ version, stamp }) =>
    (await count(sql`history where version = ${version} and stamp = ${stamp}`)) === 1;
  const now = async () => (await sql`select version, stamp from store`)[0];
  let before = await now();
  await write([
    connect('hidden', 0),
    event('hidden', 1, 'direct-tcpip.data', { data: `Host: 192.0.2.44 ${'x'.repeat(200)}` }),
  ]);
  await write([connect('hidden2', 0), typed('hidden2', 1, `ping 192.0.2.44 ${'x'.repeat(200)}`)]);
  t.ok(await reaches(before));

  await setSensor(database, 'lab', { hide: ['192.0.2.44'] });
  t.equal(await count(sql`history`), 0);
  before = await now();
  t.equal(await republish(database, locate), 2, 'a hide that alters only a timeline is a change');
  t.notOk(await reaches(before));
  t.equal(await count(sql`texts where head like '%192.0.2.44%'`), 0);
});

t.test("each sensor's last event, and the counts after all this", async (t) => {
  t.has(
    (await lastEventTimes(database)).find(({ sensor }) => sensor === 'north'),
    { time: START / 1e6 },
  );
  await write([typed('named', 60, 'id', { sensor: 'one' })]);
  t.has(
    (await lastEventTimes(database)).find(({ sensor }) => sensor === 'north'),
    { time: START / 1e6 + 60 },
  );
  t.same(await checkCounts(database, { repair: false }), { differences: 0, examples: [] });
});
