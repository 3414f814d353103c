// The benchmark's structure and its refusals. Times are never asserted.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import t from 'tap';
import { GROUPS } from '../../bench/groups/index.js';
import { underLoad } from '../../bench/measure/drive.js';
import { race } from '../../bench/measure/race.js';
import { atMost, meanRow, timesAsLong, timesFaster, worstRow } from '../../bench/measure/rows.js';
import { startPostgres } from '../../bench/postgres.js';
import { generateTraffic } from '../../ingest/demo/traffic.js';
import { run, serve, start } from '../support/cli.js';
import { onTeardown } from '../support/teardown.js';

const BENCH = fileURLToPath(new URL('../../bench/main.js', import.meta.url));
const PRODUCT = fileURLToPath(new URL('../../cli/main.js', import.meta.url));

t.setTimeout(600_000);

function bench(t, flags: string) {
  const child = start(t, { PG_BIN: process.env.PG_BIN }, flags.split(' '), BENCH);
  // Before it is killed, so that it can stop its own servers.
  onTeardown(t, () => child.stop());
  return child.exited;
}

async function mock(t, answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.teardown(() => void server.close().closeAllConnections());
  return { name: 'The mock', url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, key: 'none' };
}

t.test('a small run has every row, from answers that are equal', async (t) => {
  const file = join(t.testdir(), 'report.json');
  const flags = `--sessions 1200 --grow-from 600 --effort 0.01 --earlier ${PRODUCT} --json ${file}`;
  const { code, stdout, stderr } = await bench(t, flags);
  t.equal(code, 0, code === 0 ? 'exits with 0' : stderr);
  const { rows, notes, about } = JSON.parse(readFileSync(file, 'utf8'));
  t.strictSame([...new Set(rows.map((row) => row.group))], Object.keys(GROUPS));
  t.equal(rows.filter((row) => row.target && typeof row.met === 'boolean').length, 66);
  for (const row of rows) t.ok(Number.isFinite(row.product) && stdout.includes(row.work), row.work);
  for (const row of rows.filter((row) => row.target?.includes('×'))) t.ok(row.baseline > 0 && row.ratio > 0, row.work);
  t.ok(parseInt(notes[0]) > 200, notes[0]);
  t.match(about, { database: /fsync=on/, data: /^1,200 generated sessions/ });
});

t.test('a group that fails fails the run, and costs no other group its rows', async (t) => {
  const folder = t.testdir({ 'broken.js': 'process.exit(1)' });
  const flags = `--only earlier-import,long-session --effort 0.01 --earlier ${folder}/broken.js --json ${folder}/report.json`;
  t.match(await bench(t, flags), { code: 1, stdout: /a session of 300 commands/ });
  t.match(JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')), {
    failures: [/^earlier-import: /],
    rows: [{ group: 'long-session' }, { group: 'long-session' }],
  });
});

t.test('a different answer, a refusal or a dropped connection fails the measurement', async (t) => {
  const saying = (count: string) => mock(t, (_, response) => response.end(JSON.stringify({ data: [{ count }] })));
  const [one, two] = [await saying('1'), await saying('2')];
  await t.rejects(
    race([one, two], { work: 'counts', paths: ['/a'] }, 1),
    /body\.data\.0\.count is "1" from the product, and "2"/,
  );

  const load = { connections: 2, seconds: 60, requests: 20 };
  t.equal((await underLoad(one, ['/a'], load)).milliseconds.length, 20);
  const failingOnce = (fail, count = 0) => mock(t, (_, response) => (++count === 5 ? fail(response) : response.end()));
  await t.rejects(
    underLoad(await failingOnce((response) => response.writeHead(503).end()), ['/a'], load),
    /answered 503/,
  );
  await t.rejects(underLoad(await failingOnce((response) => response.socket.end()), ['/a'], load), /unanswered|failed/);
});

t.test('rows are judged by their mean, or by their worst case', async (t) => {
  const cases = [
    { work: 'a', product: 1, baseline: 50 },
    { work: 'b', product: 4, baseline: 8 },
  ];
  const mean = meanRow('all', 'ms', timesFaster(9), cases);
  t.strictSame([Math.round(mean.ratio), mean.met], [10, true]);
  t.has(worstRow('all', 'ms', timesFaster(9), cases), { ratio: 2, met: false });
  t.has(worstRow('all', 'ms', timesAsLong(1.5), cases), { ratio: 0.5, met: true });
  t.has(worstRow('all', 'ms', atMost(3, 'ms'), cases), { product: 4, met: false });
});

t.test('--url load-tests a running service, and explains a 429', async (t) => {
  const postgres = await startPostgres();
  onTeardown(t, postgres.remove);
  const env = { DATABASE_URL: postgres.url, DATA_DIR: t.testdir(), BASE_PATH: '/api' };
  const events = generateTraffic({
    seed: 1,
    sessions: 200,
    start: new Date('2025-01-01'),
    end: new Date('2025-03-01'),
  });
  await run(env, ['import', '-'], { input: [...events].map((event) => JSON.stringify(event)).join('\n') });

  const open = await serve(t, env);
  const { code, stdout } = await bench(t, `--url ${open.url} --key=${open.key} --requests 30 --seconds 600`);
  t.equal(code, 0);
  t.equal(stdout.match(/: 30 answers/g)?.length, 6);

  const limited = await serve(t, { ...env, RATE_LIMIT_OTHER: '20' });
  t.match(await bench(t, `--url ${limited.url} --key=${limited.key} --requests 30 --seconds 600`), {
    code: 1,
    stderr: /429.*RATE_LIMIT_OTHER=off/,
  });
});

t.test('wrong usage is named', async (t) => {
  t.match(await bench(t, '--only pagse'), { code: 2, stderr: /did you mean pages/ });
  t.match(await bench(t, '--peers duck'), { code: 2, stderr: /duckdb/ });
  t.match(await bench(t, '--earlier /'), { code: 2, stderr: /--earlier.*cli\/main\.js/ });
  t.match(await bench(t, '--seconds 5'), { code: 2, stderr: /--seconds needs --url/ });
});
