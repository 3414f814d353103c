// After writes of every kind, in random order, the column store must answer as PostgreSQL and the model do. Only a
// repair, a restore or a new start may make PostgreSQL answer in its place, and then it is checked again once it is ready.
import assert from 'node:assert/strict';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { backup } from '../../db/admin/backup.js';
import { checkCounts } from '../../db/admin/check.js';
import { createKey } from '../../db/admin/keys.js';
import { locateStored } from '../../db/admin/locate.js';
import { prune } from '../../db/admin/prune.js';
import { republish } from '../../db/admin/republish.js';
import { restore } from '../../db/admin/restore.js';
import { setSensor } from '../../db/admin/sensors.js';
import { saveTagRules } from '../../db/admin/tag-rules.js';
import { UNKNOWN_LOCATION } from '../../domain/location.js';
import { itemsOf } from '../model/answers.js';
import { locate, logs, START } from '../model/logs.js';
import { select } from '../model/questions.js';
import { assertAnswers, REQUESTS } from '../model/requests.js';
import { startApi, startService } from '../model/service.js';
import { expectedSessions, withMeaning } from '../model/sessions.js';
import { eventually, freePort, start } from '../support/cli.js';
import { command, failedLogin, sessionEvents } from '../support/service.js';
import { t } from '../support/tap.js';

const seed = Number(process.env.TEST_SEED ?? 1);
const scale = Number(process.env.TEST_SCALE ?? 1);
const sample = (arbitrary, numRuns, stream = 0) =>
  fc.sample(arbitrary, { seed: seed * 1000 + stream, numRuns, unbiased: true });

const store = await startService(t);
const { database } = store;
// New files are built at once, so that the requests also meet a column store while it is replaced.
const startWithColumns = () => startApi(t, database, store.key, join(store.folder, 'columns'), { purgeMinutes: 0 });
const SCOPE = { $or: [{ protocol: 'telnet' }, { attempt_username: 'root' }] };
const scopedKey = await createKey(database, 'scoped', { filter: JSON.stringify(SCOPE), seesPayloads: true });
let withColumns = await startWithColumns();

// The log is imported in pieces that end in the middle of sessions. No later session reuses the id of a pruned one,
// because the model would join the two.
const PRUNED_BEFORE = START + 3_600_000;
const [events] = sample(logs({ sessions: 160, longSessions: 2 }), 1);
const idOf = (event) => event.sensor + event.session;
const isEarly = (event) => Date.parse(event.timestamp) < PRUNED_BEFORE;
const prunedIds = new Set(events.filter(isEarly).map(idOf));
const log = events.filter((event) => isEarly(event) || !prunedIds.has(idOf(event)));
// These sessions have a source each, and come first, so that any of them can be pruned by its source at any time.
const LONE_SOURCES = ['198.51.100.201', '198.51.100.202', '198.51.100.203'];
for (const [place, src_ip] of LONE_SOURCES.entries()) {
  const connected = { src_ip, timestamp: new Date(PRUNED_BEFORE + 60_000).toISOString() };
  const events = sessionEvents(`10e${place}`, [failedLogin(`lone ${place}`), command(`echo ${place}`)], connected);
  log.unshift(...events.map((event) => ({ ...event, src_ip, sensor: 'north' })));
}
const pieceLength = Math.ceil(log.length / 10);

/** All that the model needs to know of the writes so far. */
let state = {
  imported: 0,
  prunedBefore: 0,
  prunedIds: [],
  isLocated: false,
  isRenamed: false,
  isHidden: false,
  isInJapan: false,
  hasRule: false,
};
const locateNow = (address) => (state.isLocated ? locate(address) : UNKNOWN_LOCATION);

function expected() {
  const text = JSON.stringify(log.slice(0, state.imported).filter((event) => !state.prunedIds.includes(idOf(event))));
  const events = JSON.parse(state.isHidden ? text.replaceAll('203.0.113.99', '192.0.2.111') : text);
  const sessions = expectedSessions(events, locateNow).filter(
    ({ timestamp }) => Date.parse(timestamp) >= state.prunedBefore,
  );
  for (const session of sessions) {
    if (state.isHidden && session.sensor === 'south') {
      const { country, asn } = locateNow('192.0.2.111');
      Object.assign(session, { dst_ip: '192.0.2.111', dst_country: country, dst_asn: asn });
    }
    if (state.isRenamed && session.sensor === 'west') {
      Object.assign(session, { sensor: 'North', dst_port: session.dst_port === 2222 ? 22 : session.dst_port });
    }
    if (state.isInJapan && session.sensor === 'north') session.dst_country = 'Japan';
    if (state.hasRule && session.protocol === 'telnet') session.meaning.facts.tag.push('none');
  }
  return sessions;
}

async function importPiece() {
  await store.import(log.slice(state.imported, (state.imported += pieceLength)), locateNow);
}

async function changeSensor(name, change, noted) {
  await setSensor(database, name, change);
  await republish(database, locateNow);
  Object.assign(state, noted);
}

const WRITES = {
  'an import': importPiece,
  'another import': importPiece,
  'a rename': () => changeSensor('west', { name: 'North', ports: { 2222: 22 } }, { isRenamed: true }),
  'a hidden address': () =>
    changeSensor('south', { address: '192.0.2.111', hide: ['203.0.113.99'] }, { isHidden: true }),
  async locations() {
    state.isLocated = true;
    await locateStored(database, locate, 'found');
  },
  async 'a rule'() {
    state.hasRule = true;
    await saveTagRules(database, [
      { tag: 'none', kind: 'campaign', description: '-', techniques: [], when: { protocol: 'telnet' } },
    ]);
    await republish(database, locateNow);
  },
  async 'a prune'() {
    state.prunedBefore = PRUNED_BEFORE;
    assert.ok((await prune(database, { before: state.prunedBefore / 1000 }, { confirmed: true })).sessions > 0);
  },
  async 'a prune of one source'() {
    const [source] = sample(fc.constantFrom(...LONE_SOURCES), 1, 3);
    assert.equal((await prune(database, { sourceRanges: [`${source}/32`] }, { confirmed: true })).sessions, 1);
    state.prunedIds = log.filter((event) => event.src_ip === source).map(idOf);
  },
  async 'a server that is killed while it takes in an import'() {
    await withColumns.close();
    const port = await freePort();
    const server = start(t, { ...store.env, PORT: String(port) }, ['serve']);
    const health = () =>
      fetch(`http://127.0.0.1:${port}/healthz`).then(
        (answer) => answer.json(),
        () => undefined,
      );
    await eventually(async () => (await health())?.status === 'success' && !(await health()).data?.unfinished?.length);
    await importPiece();
    await sleep(sample(fc.nat(1100), 1, 4)[0]);
    await server.stop('SIGKILL');
    withColumns = await startWithColumns();
  },
  async 'a repair'() {
    await database.sql`update terms set attacks = attacks + 1`;
    assert.ok((await checkCounts(database, { repair: true })).differences > 0);
  },
  // The restored store has the identity that the column store knows, and gives out the same change numbers again.
  async 'a restore of an earlier state, and other writes after it'() {
    const [file, saved] = [join(store.folder, 'backup'), { ...state }];
    await backup(database, file);
    await importPiece();
    await withColumns.columnsReady();
    await withColumns.close();
    const tables = await database.sql`select tablename from pg_tables where schemaname = current_schema()`;
    for (const { tablename } of tables) await database.sql`drop table ${database.sql.identifier(tablename)}`;
    await restore(database, file);
    state = saved;
    await changeSensor('north', { country: 'Japan' }, { isInJapan: true });
    await importPiece();
    withColumns = await startWithColumns();
  },
  async 'an import while the server is stopped'() {
    await withColumns.close();
    await importPiece();
    withColumns = await startWithColumns();
  },
  async 'servers that are killed while they build, with imports between them'() {
    await withColumns.close();
    await database.sql`update terms set attacks = attacks + 1`;
    await checkCounts(database, { repair: true });
    const folder = join(store.folder, 'columns', '1');
    for (const milliseconds of [0, ...sample(fc.nat(900), 2, 2)]) {
      const before = await readdir(folder);
      const server = start(t, { ...store.env, PORT: String(await freePort()) }, ['serve']);
      // The claim on the folder is the first sign of work on the column store.
      await eventually(async () => (await readdir(folder)).some((name) => !before.includes(name)));
      await Promise.all([sleep(milliseconds).then(() => server.stop('SIGKILL')), milliseconds > 0 && importPiece()]);
      assert.equal((await server.exited).signal, 'SIGKILL');
    }
    withColumns = await startWithColumns();
  },
};

async function assertAllAgree(stream, mayRebuild) {
  const sessions = withMeaning(await store.sessions(), expected());
  const services = { PostgreSQL: store.send, 'column store': withColumns.send };
  // Random filters can miss a change. These pairs show every session, and each field that a write alters.
  const everything = [
    ['sensors', 'sensor', 'target-ports', 'dst_port'],
    ['origin-countries', 'src_country', 'target-countries', 'dst_country'],
    ['tags', 'tag', 'target-ips', 'dst_ip'],
    ['command-lines', 'command_line', 'attempt-passwords', 'attempt_password'],
  ];
  const assertEverything = async () => {
    for (const [name, field, by, byField] of everything) {
      await assertAnswers(services, {
        path: `/${name}`,
        parameters: { by },
        expected: itemsOf(sessions, [field, byField], {}),
      });
    }
  };

  await assertEverything();
  if (mayRebuild) {
    await withColumns.columnsReady();
    await assertEverything();
  }
  for (const request of sample(fc.oneof(...Object.values(REQUESTS)), 10 * scale, stream))
    await assertAnswers(services, request(sessions));

  const inScope = select(sessions, ['sessions'], { filter: SCOPE }).map(({ session }) => session);
  const scoped = Object.fromEntries(
    Object.entries(services).map(([name, send]) => [name, (path, parameters) => send(path, parameters, scopedKey)]),
  );
  for (const request of [REQUESTS.summaries, REQUESTS.highlights].flatMap((kind) => sample(kind, scale, stream))) {
    await assertAnswers(services, request(sessions));
    await assertAnswers(scoped, request(inScope));
  }
  assert.deepEqual(withColumns.passedOver, []);
}

t.test('the column store, PostgreSQL and the model agree after each write', async (t) => {
  await importPiece();
  await importPiece();
  await withColumns.columnsReady();
  const names = Object.keys(WRITES);
  const [order] = sample(fc.shuffledSubarray(names, { minLength: names.length }), 1);
  for (const [place, name] of order.entries()) {
    await WRITES[name]();
    await t.resolves(assertAllAgree(place, /repair|restore|killed|stopped/.test(name)), `after ${name}`);
  }
});
