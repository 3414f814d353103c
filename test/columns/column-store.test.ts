// The column store is never stale, and can be thrown away.
import { open, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DuckDBConnection } from '@duckdb/node-api';
import { backup } from '../../db/admin/backup.js';
import { repairStore } from '../../db/admin/check.js';
import { prune } from '../../db/admin/prune.js';
import { republish } from '../../db/admin/republish.js';
import { restore } from '../../db/admin/restore.js';
import { setSensor } from '../../db/admin/sensors.js';
import { Connection, openDuckDb } from '../../db/columns/duckdb.js';
import { megabytesFor, threadsFor } from '../../db/columns/resources.js';
import { sql } from '../../db/sql.js';
import { locateGenerated } from '../../ingest/demo/traffic.js';
import { eventually } from '../support/cli.js';
import { watchPlans } from '../support/plans.js';
import { command, failedLogin, importEvents, sessionEvents, startService, storeWith } from '../support/service.js';
import { createStore } from '../support/store.js';
import { t } from '../support/tap.js';

const store = await createStore(t);
const database = await store.open();
// The path is far longer than a socket's may be, and the folder's lock is a socket.
const columnsFolder = join(store.folder, 'long-'.repeat(40), 'columns');
const tries = (session, ...passwords) => sessionEvents(session, passwords.map(failedLogin));
await importEvents(database, tries('aa', 'one'));

async function serving(t, served = database, options = {}) {
  const service = await startService(t, served, { columnsFolder, logLevel: 'silent', ...options });
  const ask = watchPlans(service);
  async function passwords() {
    const { body, plan } = await ask('/attempt-passwords?protocol=ssh');
    return [plan, ...body.data.map((item) => item.attempt_password)].join(' ');
  }
  const warnings = [];
  service.app.log.warn = (details) => void warnings.push(details);
  return { ...service, ask, passwords, warnings };
}

async function duckDbFiles(folder = columnsFolder) {
  const names = await readdir(folder, { recursive: true });
  return names.filter((name) => /\.duckdb(\.wal)?$/.test(name)).map((name) => join(folder, name));
}
const mainFile = async () => (await duckDbFiles(join(columnsFolder, '1'))).find((name) => name.endsWith('.duckdb'));

t.test('it has every write that was committed before the request', async (t) => {
  const { passwords } = await serving(t);
  const file = await mainFile();
  t.equal(await passwords(), 'column-store one');
  await importEvents(database, tries('aa', 'one', 'two'));
  t.equal(await passwords(), 'column-store one two');
  await importEvents(database, sessionEvents('bb', [failedLogin('gone')], { src_ip: '198.51.100.9' }));
  t.equal(await passwords(), 'column-store gone one two');
  await prune(database, { sourceRanges: ['198.51.100.9/32'] }, { confirmed: true });
  t.equal(await passwords(), 'column-store one two');
  t.equal(await mainFile(), file, 'and a prune does not discard it');
});

t.test('a write that fails is rolled back, and the same file goes on', async (t) => {
  const own = await storeWith(t, tries('aa', 'one'));
  const folder = join(store.folder, 'failing');
  const { passwords, warnings } = await serving(t, own, { columnsFolder: folder });
  const before = await duckDbFiles(folder);
  const { run } = DuckDBConnection.prototype;
  t.teardown(() => void (DuckDBConnection.prototype.run = run));
  DuckDBConnection.prototype.run = function (text, ...rest) {
    return text.includes('update state')
      ? Promise.reject(new Error('IO Error: No space'))
      : run.call(this, text, ...rest);
  };
  await importEvents(own, tries('aa', 'one', 'two'));
  t.equal(await passwords(), 'postgresql one two');
  await eventually(() => warnings.length > 0);
  DuckDBConnection.prototype.run = run;
  await importEvents(own, tries('bb', 'three'));
  await eventually(async () => (await passwords()).startsWith('column-store'));
  t.equal(await passwords(), 'column-store one three two');
  t.ok((await duckDbFiles(folder)).includes(before[0]));
});

t.test('a page whose records keep changing is still answered from it, at one moment', async (t) => {
  const own = await storeWith(t, tries('aa', 'p0'));
  const { ask } = await serving(t, own, { columnsFolder: join(store.folder, 'changing') });
  const { run } = DuckDBConnection.prototype;
  t.teardown(() => void (DuckDBConnection.prototype.run = run));
  const writes = [];
  DuckDBConnection.prototype.run = async function (text, ...rest) {
    const result = await run.call(this, text, ...rest);
    if (!text.includes('select t.id')) return result;
    // A write follows every choice of ids. The embedded engine makes it wait while the request holds a transaction.
    const passwords = Array.from({ length: writes.length + 2 }, (_, n) => `p${n}`);
    writes.push(importEvents(own, tries('aa', ...passwords)));
    await Promise.race([writes.at(-1), writes.length > 1 ? sleep(500) : writes.at(-1)]);
    return result;
  };
  const { plan, body } = await ask('/sessions?protocol=ssh&sort=-duration');
  t.strictSame([plan, writes.length, body.data[0].attempts.length], ['column-store', 2, 2]);
  await Promise.all(writes);
});

t.test("its memory and threads follow the machine's", async (t) => {
  t.strictSame(
    [1, 2, 8, 64].map((gigabytes) => megabytesFor(gigabytes * 2 ** 30)),
    [200, 200, 1736, 16_072],
  );
  t.strictSame([threadsFor(2, 200), threadsFor(32, 200), threadsFor(32, 16_072)], [2, 4, 32]);
  const instance = await openDuckDb(join(store.folder, 'sized.duckdb'), { megabytes: 500, threads: 3 });
  const connection = await Connection.to(instance);
  t.strictSame(
    await connection.run(sql`select current_setting('memory_limit') as memory, current_setting('threads') as threads`),
    [{ memory: '476.8 MiB', threads: 3 }],
  );
  await connection.close();
  instance.closeSync();
});

t.test('it is kept between starts, and two servers share a folder', async (t) => {
  const before = await mainFile();
  const [first, second] = [await serving(t), await serving(t)];
  t.strictSame([await first.passwords(), await second.passwords()], ['column-store one two', 'column-store one two']);
  const files = (await duckDbFiles()).filter((name) => name.endsWith('.duckdb'));
  t.strictSame([files.length, files.includes(before)], [2, true]);
});

t.test('one that is deleted under its server comes back, in a folder that no other server has', async (t) => {
  const first = await serving(t);
  await rm(columnsFolder, { recursive: true });
  const second = await serving(t);
  const files = async () => (await duckDbFiles()).filter((name) => name.endsWith('.duckdb'));
  await eventually(async () => (await files()).length === 2);
  await first.columnsReady();
  t.strictSame([await first.passwords(), await second.passwords()], ['column-store one two', 'column-store one two']);
  t.strictSame((await files()).map((file) => file.split('/').at(-2)).sort(), ['1', '2']);
  t.match(first.warnings[0].cause, /deleted from .*columns/);
  t.strictSame(second.warnings, []);
});

t.test('whatever DuckDB throws, PostgreSQL answers', async (t) => {
  const { passwords, warnings } = await serving(t);
  const { run } = DuckDBConnection.prototype;
  t.teardown(() => void (DuckDBConnection.prototype.run = run));
  for (const error of [new Error('Failed to extract statements: Parser Error: too deep'), new TypeError('anything')]) {
    DuckDBConnection.prototype.run = () => Promise.reject(error);
    t.strictSame([await passwords(), warnings.at(-1)], ['postgresql one two', { cause: error.message }]);
  }
  DuckDBConnection.prototype.run = run;
  t.equal(await passwords(), 'column-store one two');
});

for (const [what, spoil] of Object.entries({
  'is no database': (file) => writeFile(file, 'nonsense'),
  async 'is damaged past its headers'(file) {
    const handle = await open(file, 'r+');
    await handle.write(Buffer.alloc((await handle.stat()).size - 12_288, 1), 0, undefined, 12_288);
    await handle.close();
  },
  async 'has another layout'(file) {
    const instance = await openDuckDb(file);
    const connection = await Connection.to(instance);
    await connection.run(
      sql`delete from attempt_records; update state set json = replace(json, '"layout":"', '"layout":"0')`,
    );
    await connection.close();
    instance.closeSync();
  },
})) {
  t.test(`one that ${what} is built again`, async (t) => {
    const spoiled = await mainFile();
    await spoil(spoiled);
    t.equal(await (await serving(t)).passwords(), 'column-store one two');
    t.not(await mainFile(), spoiled);
  });
}

t.test('a store that gives its change numbers out again, as a promoted replica does, is noticed', async (t) => {
  const file = join(store.folder, 'earlier.backup');
  await backup(database, file);
  await importEvents(database, tries('cc', 'lost'));
  await t.test('before', async (t) => t.equal(await (await serving(t)).passwords(), 'column-store lost one two'));

  const promoted = await (await createStore(t)).open();
  await restore(promoted, file);
  await importEvents(promoted, tries('dd', 'other'));
  const versions = [database, promoted].map(
    async ({ sql }) => (await sql`select version, last_change, identity from store`)[0],
  );
  t.strictSame(await versions[0], await versions[1], 'no counter tells the two apart');
  t.equal(await (await serving(t, promoted)).passwords(), 'column-store one other two');
});

for (const [what, remove] of Object.entries({
  async 'a hidden address'(own) {
    await setSensor(own, 'frankfurt-1', { hide: ['81.2.69.160'] });
    await republish(own, locateGenerated);
  },
  'a pruned session': (own) => prune(own, { sourceRanges: ['198.51.100.9/32'] }, { confirmed: true }),
})) {
  t.test(`${what} leaves its answers at once, and its files through a new one that is built beside it`, async (t) => {
    const own = await storeWith(t, tries('aa', 'one'));
    const folder = join(store.folder, what);
    const { ask } = await serving(t, own, { columnsFolder: folder, columnStore: { purgeMinutes: 0 } });
    const isInFiles = async () =>
      (await Promise.all((await duckDbFiles(folder)).map((file) => readFile(file).catch(() => '')))).some((bytes) =>
        bytes.includes('81.2.69.160'),
      );
    await importEvents(own, sessionEvents('ee', [command('81.2.69.160')], { src_ip: '198.51.100.9' }));
    t.match(await ask('/commands?protocol=ssh'), { plan: 'column-store', text: '81.2.69.160' });
    t.equal(await isInFiles(), true);
    await remove(own);
    const seen = new Set();
    await eventually(async () => {
      const { plan, text } = await ask('/commands?protocol=ssh');
      seen.add(`${plan} ${text.includes('81.2.69.160')}`);
      return !(await isInFiles());
    });
    t.strictSame([...seen], ['column-store false']);
  });
}

t.test('a repair that changes no session still reaches it', async (t) => {
  const own = await storeWith(t, sessionEvents('aa', [command('uname -a')]));
  await own.sql`delete from facts`;
  const { ask, columnsReady } = await serving(t, own, { columnsFolder: join(store.folder, 'repaired') });
  const path = '/command-lines?protocol=ssh';
  t.strictSame((await ask(path)).body.data, []);
  await repairStore(own, () => republish(own, locateGenerated));
  t.match(await ask(path), { text: 'uname -a' }, 'at once');
  await columnsReady();
  t.match(await ask(path), { plan: 'column-store', text: 'uname -a' });
});

t.test('a lost text gives warnings that name the remedy, at growing intervals, until it is repaired', async (t) => {
  const { warnings, columnsReady, ask } = await serving(t);
  await importEvents(database, sessionEvents('gg', [command('lost '.repeat(40))]));
  await database.sql`delete from texts`;
  await ask('/protocols?sensor=frankfurt-1');
  await eventually(() => warnings.length >= 2);
  t.match(warnings, [
    { cause: /check --repair/, retryInSeconds: 2 },
    { cause: /check --repair/, retryInSeconds: 4 },
  ]);
  t.match(await ask('/protocols?sensor=frankfurt-1'), { status: 200, plan: 'postgresql' });
  t.match(await ask('/sessions/gg'), { status: 503, text: 'check --repair' });
  await repairStore(database, () => republish(database, locateGenerated));
  await columnsReady();
  t.match(await ask('/commands?protocol=ssh'), { plan: 'column-store', text: 'lost lost' });
});

t.test('where it cannot be written, PostgreSQL answers and /healthz says so', async (t) => {
  const blocked = join(store.folder, 'a-file');
  await writeFile(blocked, '');
  const { passwords, get } = await serving(t, database, { columns: false, columnsFolder: blocked });
  t.equal(await passwords(), 'postgresql lost one two');
  t.strictSame((await get('/healthz')).data.unfinished, ['column-store']);
});

t.test('its statements stop at the deadline, and other keys are served meanwhile', async (t) => {
  const lines = (from) =>
    Array.from({ length: 2 }, (_, part) =>
      command(Array.from({ length: 5000 }, (_, n) => `echo ${from + part}-${n}`).join('\n')),
    );
  await importEvents(
    database,
    sessionEvents('ff', [...lines(0), ...Array.from({ length: 4000 }, (_, n) => failedLogin(`p${n}`))]),
  );
  const { ask, passwords } = await serving(t, database, { queryTimeoutSeconds: 2 });
  // Forty million pairs.
  const slow = ask('/command-patterns?by=attempt-passwords&top=1');
  let isOver = false;
  void slow.then(() => (isOver = true));
  t.strictSame([(await ask('/sessions/aa')).status, isOver], [200, false]);
  t.match(await slow, { status: 503, body: { message: /within 2 s/ } });
  t.match(await eventually(passwords), /^column-store /);
});

t.test('DuckDB reaches no other file, and loads no extension', async (t) => {
  const instance = await openDuckDb(join(store.folder, 'alone.duckdb'));
  const connection = await Connection.to(instance);
  await t.rejects(connection.run(sql`select * from read_text(${join(store.folder, 'a-file')})`), /Permission/);
  await t.rejects(connection.run(sql`load httpfs`), /Permission|disabled/);
  await connection.close();
  instance.closeSync();
});
