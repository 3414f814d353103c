// What a write must keep right beside the records themselves. The tests share one store, and each has its own sessions.
import { checkCounts, repairStore } from '../../db/admin/check.js';
import { createKey, revokeKey } from '../../db/admin/keys.js';
import { lastEventTimes } from '../../db/admin/last-events.js';
import { SESSIONS_A_STEP } from '../../db/admin/sweep.js';
import { prune } from '../../db/admin/prune.js';
import { republish } from '../../db/admin/republish.js';
import { setSensor } from '../../db/admin/sensors.js';
import { saveTagRules } from '../../db/admin/tag-rules.js';
import { deleteExpiredTexts } from '../../db/admin/unfinished.js';
import { loadEvents, ofSessions } from '../../db/schema/events.js';
import { referenceOf } from '../../db/schema/packing.js';
import { runOn, sql as fragment } from '../../db/sql.js';
import { keyOf } from '../../db/schema/terms.js';
import { addCounts } from '../../db/write/count-deltas.js';
import { writeBatch } from '../../db/write/batch.js';
import { requestRepublishing, inWriteTransaction } from '../../db/write/transaction.js';
import { locateGenerated as locate } from '../../ingest/demo/traffic.js';
import { persist } from '../../ingest/persist.js';
import { startService, storeWith } from '../support/service.js';
import { t } from '../support/tap.js';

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

t.test('the statistics of a new store do not make a write read a whole dimension for each value', async (t) => {
  await write([connect('first', -500, '198.51.100.200')]);
  await sql`analyze terms`;
  const counts = { dimension: 3, attacks: 1, scans: 0, attempts: 1, malware: 0 };
  const deltas = Array.from({ length: 1000 }, (_, n) => ({ ...counts, key: `password${n}` }));
  const plan = await inWriteTransaction(database, (connection) =>
    runOn(connection)(fragment`explain ${addCounts(deltas)}`),
  );
  t.match(JSON.stringify(plan), 'terms_pkey');
  t.notMatch(JSON.stringify(plan), 'terms_magnitude');
});

t.test('overlapping connections under one id keep their own events', async (t) => {
  const [attacker, scanner] = ['198.51.100.2', '198.51.100.3'];
  await write([connect('both', 0, attacker), event('both', 5, 'command.input', { input: 'id', src_ip: attacker })]);
  await write([connect('both', 2, scanner), event('both', 3, 'session.closed', { src_ip: scanner, duration: 1 })]);
  t.has(await session('both'), { src_ip: attacker, commands: 'id' });
  t.has(await session('both02'), { src_ip: scanner, commands: '', traffic_type: 'scan' });
});

t.test('copies', async (t) => {
  const coarse = (file, occurrence = 0) => ({ precision: 1e6, format: 'csv', sensor: 'unknown', file, occurrence });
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

  const small = Array.from({ length: 200 }, (_, nth) => event('huge', 100 + nth, 'client.size', { width: nth }));
  await write(small);
  const load = async (events) => (await loadEvents(runOn(sql), ofSessions([id]), events)).get(id);
  const id = Number((await session('huge')).session_id);
  t.equal((await load(() => false)).filter(referenceOf).length, 14, 'its payloads can be left unread');

  await inWriteTransaction(database, async (_, state) => requestRepublishing(state, 'repair'));
  t.has(await write([typed('huge', 400, 'ahead of a sweep')]), { newEvents: 1 });
  t.equal(await republish(database, locate), 0);
  t.has(await write([typed('huge', 250.5, 'late'), packets[0]]), { newEvents: 1 });
  t.has(await write([typed('huge', 0.5, 'early')]), { newEvents: 1 });
  t.has(await write([{ ...packets[13], fields: { ...packets[13].fields, id: 7 } }]), { newEvents: 0 });
  t.has(await write([connect('huge', 10.5, '198.51.100.8')]), { newSessions: 1 });
  t.has(await session('huge'), { commands: 'early\nfirst' });
  t.has(await session('huge02'), { commands: 'wget http://192.0.2.9/a\nlate\nahead of a sweep' });
  const second = Number((await session('huge02')).session_id);
  const stored = [...(await loadEvents(runOn(sql), ofSessions([id, second]))).values()].flat();
  const forwarded = stored.filter(({ fields }) => fields.data);
  t.equal(stored.length, 221);
  t.ok(forwarded.length === 14 && forwarded.every(({ fields }, nth) => fields.data === packets[nth].fields.data));
  t.equal(forwarded[13].fields.id, 7);
  t.equal(await refoldAll(), 0, 'each is what a whole fold gives');

  await write([typed('backwards', 1, 'id'), ...packets.map((packet) => ({ ...packet, session: 'backwards' }))]);
  await write([connect('backwards', 50, '198.51.100.7')]);
  t.has(await session('backwards'), { commands: 'id', src_ip: '198.51.100.7' });
  t.equal(await refoldAll(), 0, 'also with its connect in a later piece');
});

t.test('equally long texts stay apart, and their repeats are known', async (t) => {
  const lines = [1, 2, 3].map((nth) => typed('alike', 1, `echo ${'x'.repeat(40_000)}${nth}`));
  t.has(await write([...lines, ...lines]), { newEvents: 3 });
  t.has(await write(lines), { newEvents: 0 });
  t.ok((await session('alike')).commands === lines.map(({ fields }) => fields.input).join('\n'));
  t.same(
    (await timeline('alike')).map(({ fields }) => fields.input.at(-1)),
    ['1', '2', '3'],
  );
});

t.test('a NAME for one log with no sensor leaves the others alone, and a follower outlasts a refusal', async (t) => {
  const unnamed = { sensor: 'unknown' };
  await write([connect('athome', 0, undefined, unnamed), connect('ofshed', 0, undefined, { sensor: 'shed' })]);
  await createKey(database, 'scoped', { filter: '{"sensor":"tpot"}' });
  await write([connect('ontpot', 0, undefined, unnamed)], { publishAs: 'tpot' });
  await refoldAll();
  t.has([await session('athome'), await session('ontpot')], [{ sensor: 'unknown' }, { sensor: 'tpot' }]);

  const rename = () => write([connect('ofshed2', 0, undefined, { sensor: 'shed' })], { publishAs: 'tpot' });
  const [warnings, signal] = [[], new AbortController().signal];
  const stats = { warn: (warning) => warnings.push(warning) } as never;
  await t.rejects(persist({ following: false, stats, signal }, rename), /Revoke the key/);
  const followed = persist({ following: true, stats, signal }, async () => {
    if (warnings.length > 0) await revokeKey(database, 'scoped');
    return rename();
  });
  t.has(await followed, { newSessions: 1 });
  t.match(warnings[0], /Revoke the key/);
  await republish(database, locate);
});

t.test('an old session under its id does not keep a copy from its named twin', async (t) => {
  const june = (form) => [connect('again', 1e7, undefined, form), typed('again', 1e7 + 1, 'june', form)];
  await write([connect('again', 0), typed('again', 1, 'january')]);
  await write(june({ sensor: 'unknown', format: 'text' }));
  t.has(await write(june({})), { newSessions: 0, newEvents: 0 });
  t.has(await session('again'), { sensor: 'lab', commands: 'january' });
  t.has(await session('again02'), { sensor: 'lab', commands: 'june' });
});

t.test("an ignored connect removes no other source's session", async (t) => {
  const sources = { anothers: '198.51.100.4', itsown: '203.0.113.9', nobodys: undefined };
  const ids = Object.keys(sources);
  await write(
    ids.map((id) => event(id, 9, 'command.input', { input: 'id', ...(sources[id] && { src_ip: sources[id] }) })),
  );
  t.has(await write([], { removeSessions: ids.map((id) => connect(id, 0, sources.itsown)) }), { removedSessions: 2 });
  t.has(await session('anothers'), { commands: 'id' });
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
  before = await now();
  t.equal(await republish(database, locate), 2, 'a hide that alters only a timeline is a change');
  t.ok(await reaches(before), 'and is followed like any other');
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

t.test('a repair counts every session of a lost set of traits', async (t) => {
  await write(Array.from({ length: SESSIONS_A_STEP + 1 }, (_, nth) => event(`many${nth}`, 0, 'rare.kind')));
  await sql`delete from traits where hash = (select traits from sessions where session = 'many0')`;
  t.ok((await repairStore(database, () => republish(database, locate))).differences > SESSIONS_A_STEP);
  t.same(await sql`select scans::int4 from terms where key = 'cowrie.rare.kind'`, [{ scans: SESSIONS_A_STEP + 1 }]);
  t.same(await checkCounts(database, { repair: false }), { differences: 0, examples: [] });
});
