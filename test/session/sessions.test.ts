import { listSensors, setSensor } from '../../db/admin/sensors.js';
import { writeBatch } from '../../db/write/batch.js';
import { checkCounts } from '../../db/admin/check.js';
import { prune } from '../../db/admin/prune.js';
import { republish } from '../../db/admin/republish.js';
import { MAX_COMMANDS_LENGTH, MAX_DISTINCT_VALUES } from '../../domain/session/caps.js';
import { toEvent } from '../../ingest/formats/cowrie-json.js';
import { locate } from '../model/logs.js';
import { startService } from '../model/service.js';
import { t } from '../support/tap.js';

const service = await startService(t);
const { database } = service;
t.beforeEach(() => service.empty());

const at = (second: number, kind: string, fields = {}) => ({
  eventid: `cowrie.${kind}`,
  sensor: 'lab',
  session: 'abcd1234',
  timestamp: new Date(Date.UTC(2026, 0, 1) + second * 1000).toISOString().replace('Z', '000Z'),
  ...fields,
});
const login = (second, password, fields = {}) => at(second, 'login.failed', { username: 'root', password, ...fields });
const passwords = (session) => session.attempts.map((attempt) => attempt.attempt_password);

t.test('a late connect takes its events from the session that had them, with their ids', async (t) => {
  await service.import([at(100, 'session.connect'), login(5, 'early'), login(101, 'late')]);
  const [before] = await service.sessions();
  await service.import([at(0, 'session.connect')]);
  const [kept, added] = await service.sessions();
  t.strictSame([kept.session_id, kept.session, passwords(kept)], [before.session_id, 'abcd1234', ['late']]);
  t.strictSame([added.session, passwords(added)], ['abcd123402', ['early']]);
  t.equal(added.attempts[0].attempt_id, before.attempts[0].attempt_id);
});

t.test('colliding ids get free values, also past ff and beside ids that look like them', async (t) => {
  await service.import([at(0, 'session.connect', { session: 'abcd123402', sensor: 'other' })]);
  await service.import(Array.from({ length: 300 }, (_, second) => at(second, 'session.connect')));
  await service.import([login(1.5, 'second'), at(0, 'session.connect', { session: 'abcd123403' })]);
  const sessions = await service.sessions();
  t.equal(new Set(sessions.map(({ session }) => session)).size, 302);
  t.strictSame(
    sessions.filter((session) => session.attempts.length > 0).map((session) => session.timestamp),
    ['Thu, 01 Jan 2026 00:00:01 GMT'],
  );
  t.equal(sessions.at(-1).session, 'abcd12340302');
});

t.test('events at one instant are told apart by their fields, in any order of keys', async (t) => {
  const [a, b] = [login(1, 'a', { more: { x: 1, y: [2] } }), login(1, 'b')];
  t.has(await service.import([b, a, b]), { newEvents: 2 });
  t.has(await service.import([{ more: { y: [2], x: 1 }, ...a, message: 'again' }, login(1, 'c')]), { newEvents: 1 });
  t.strictSame((await service.sessions()).map(passwords), [['b', 'a', 'c']]);
});

t.test('fields of any type give a record', async (t) => {
  await service.import([
    at(0, 'session.connect', { src_ip: { a: 1 }, src_port: '4000', dst_ip: 7, dst_port: 70_000, protocol: 'SSH' }),
    login(1, 123456, { username: null }),
    at(2, 'command.input', { input: ['ls'] }),
    at(3, 'session.file_download', { shasum: 5, url: {} }),
    at(4, 'session.closed', { duration: 'soon' }),
  ]);
  const [session] = await service.sessions();
  t.hasStrict(session, {
    src_ip: '',
    src_port: 4000,
    dst_ip: '',
    dst_port: 0,
    protocol: 'ssh',
    duration: 4,
    commands: '["ls"]',
  });
  t.strictSame([session.attempts[0].attempt_credentials, session.malware], ['||123456', []]);
});

t.test('a duration that a clock set back made negative is served, and can be asked for', async (t) => {
  await service.import([at(0, 'session.connect'), at(1, 'session.closed', { duration: -2.5 })]);
  t.hasStrict((await service.get('/sessions', { duration: -2.5 })).data, [{ duration: -2.5 }]);
});

t.test('a timeline gives each field back, to the microsecond, but not where the honeypot is', async (t) => {
  const odd = JSON.parse('{"__proto__": 1, "_": "x", "0": 0, "name": false, "data": {"deep": [1, {}]}}');
  await service.import([
    { ...at(0, 'newer.kind', odd), timestamp: '2026-01-01T00:00:00.000001Z', system: 'HoneyPotSSHTransport,10.0.0.9' },
    at(1, 'proxy.backend_connected', {
      backend_ip: '10.0.0.5',
      backend_port: 22,
      dst_ip: '10.0.0.5',
      note: 'tcp:10.0.0.5:22',
      peer: '[fd00::5]',
      id: 3,
    }),
  ]);
  const { body } = await service.send('/sessions/abcd1234/events');
  t.strictSame(JSON.parse(body).data, [
    { time: '2026-01-01T00:00:00.000001Z', eventid: 'cowrie.newer.kind', fields: odd },
    { time: '2026-01-01T00:00:01.000000Z', eventid: 'cowrie.proxy.backend_connected', fields: { id: 3 } },
  ]);
  t.hasStrict((await service.sessions())[0], { dst_ip: '', protocol: 'ssh' });
});

t.test('a long session grows without its earlier rows being read or written again', async (t) => {
  const commands = Array.from({ length: 1250 }, (_, number) =>
    at(number, 'command.input', { input: `echo ${number}` }),
  );
  await service.import(commands.slice(0, 1000));
  const rowVersions = async () =>
    (
      await database.sql`
    select xmin::text from packs where part < 9 union all select xmin::text from facts where key = 'echo 5'`
    ).map((row) => row.xmin);
  const before = await rowVersions();
  // This would make a full refold fail, which shows that the session is only extended.
  const [{ events }] = await database.sql`select events from packs where part = 0`;
  await database.sql`update packs set events = 'unreadable' where part = 0`;
  await service.import(commands.slice(990, 1130));
  await service.import(commands.slice(1130));
  await database.sql`update packs set events = ${events} where part = 0`;

  t.equal((await rowVersions()).filter((version) => before.includes(version)).length, before.length - 1);
  t.equal((await service.sessions())[0].commands, commands.map(({ input }) => input).join('\n'));
  const { data, pagination } = await service.get('/sessions/abcd1234/events', { offset: 1095, limit: 110 });
  t.strictSame(
    [pagination.totalRecords, data.map(({ fields }) => fields.input)],
    [1250, commands.slice(1095, 1205).map(({ input }) => input)],
  );
});

t.test('a command beyond the limit stays in the timeline, and costs no later one its place', async (t) => {
  const half = 'x '.repeat(MAX_COMMANDS_LENGTH / 4);
  await service.import([half, half, 'ls'].map((input, second) => at(second, 'command.input', { input })));
  t.ok((await service.sessions())[0].commands === `${half}\nls`);
  t.equal((await service.get('/sessions/abcd1234/events', { offset: 1 })).data[0].fields.input.length, half.length);
});

t.test('a repair mends wrong, missing and surplus counts, and brings lost texts back', async (t) => {
  const long = 'p'.repeat(500);
  await service.import([login(0, long), login(1, 'short'), at(2, 'command.input', { input: long })]);
  const answers = () =>
    Promise.all(
      ['/sessions', '/attempts', '/attempt-passwords', '/commands', '/protocols'].flatMap((path) => [
        service.get(path),
        service.get(path, { start: '2026-01-01' }),
      ]),
    );
  const right = await answers();

  await database.sql`update terms set attacks = 7 where key = 'short'`;
  await database.sql`delete from terms where ascii(key) = 1`;
  await database.sql`delete from texts`;
  await database.sql`insert into terms (dimension, key, attacks, scans, attempts, malware) values (13, 'gopher', 0, 3, 0, 0)`;
  await database.sql`update sessions set attempt_count = 0`;
  const found = await checkCounts(database, { repair: false });
  t.has(
    found.examples.find(({ value }) => value === 'gopher'),
    { field: 'protocol', counted: '0 attacks, 0 scans, 0 attempts, 0 malware' },
  );
  t.equal((await checkCounts(database, { repair: false })).differences, found.differences, 'checking changes nothing');

  await checkCounts(database, { repair: true });
  await republish(database, locate);
  t.equal((await checkCounts(database, { repair: false })).differences, 0);
  t.strictSame(await answers(), right);
});

t.test('pruning leaves nothing of a session behind', async (t) => {
  const source = { src_ip: '192.0.2.7' };
  await service.import([login(0, 'p'.repeat(500), source), at(1, 'client.kex', { hassh: 'a', kexAlgs: ['b'] })]);
  t.strictSame(await prune(database, { sourceRanges: ['192.0.2.0/24'] }, { confirmed: true }), {
    sessions: 1,
    attempts: 1,
    malware: 0,
    events: 2,
  });
  for (const table of ['sessions', 'attempts', 'facts', 'fact_sets', 'packs', 'payloads', 'terms', 'traits', 'texts']) {
    t.equal((await database.sql`select from ${database.sql(table)}`).length, 0, table);
  }
});

t.test('two machines that log one sensor name stay apart under two labels', async (t) => {
  const write = async (publishAs, ...sessions) => {
    const events = sessions.map((session) => toEvent(login(0, 'x', { session })));
    await writeBatch(database, { events, publishAs }, locate);
    await republish(database, locate);
    return (await service.sessions()).map((session) => session.sensor);
  };
  await write(undefined, 'old');
  t.strictSame(await write('paris', 'a'), ['paris', 'paris']);
  await write('tokyo', 'b');
  t.strictSame((await write('paris', 'c')).slice(1), ['paris', 'tokyo', 'paris']);
  t.strictSame((await write('lyon', 'a', 'c')).slice(1), ['lyon', 'tokyo', 'lyon'], 'reading them again relabels them');
  t.strictSame(
    (await listSensors(database)).map(({ name }) => name),
    ['lyon', 'tokyo'],
  );
  t.equal((await checkCounts(database, { repair: false })).differences, 0);
});

t.test('settings stay with their sensor when another takes its old name', async (t) => {
  await service.import(['a', 'b'].map((sensor) => login(0, 'x', { sensor })));
  await setSensor(database, 'a', { name: 'old' });
  await setSensor(database, 'b', { name: 'a', address: '192.0.2.9' });
  await republish(database, locate);
  t.strictSame(
    (await service.sessions()).map(({ sensor, dst_ip }) => [sensor, dst_ip]),
    [
      ['old', ''],
      ['a', '192.0.2.9'],
    ],
  );
});

t.test('only so many typed URLs of a session are counted', async (t) => {
  const input = Array.from({ length: MAX_DISTINCT_VALUES + 5 }, (_, number) => `ws://${number}`).join(' ');
  await service.import([at(0, 'command.input', { input })]);
  t.equal((await service.get('/command-urls')).data.length, MAX_DISTINCT_VALUES);
});

t.test('sessions with no commands are in no list of scripts, but have their detail', async (t) => {
  t.equal((await service.send('/scripts/')).statusCode, 404);
  await service.import([login(0, 'a')]);
  t.strictSame((await service.get('/scripts')).data, []);
  t.strictSame((await service.get('/scripts/')).data, {
    script_id: '',
    numberAttacks: '1',
    numberScans: '0',
    example: '',
  });
});
