// Checks that the benchmark gives every figure, and that it refuses to time what went wrong. No time is asserted.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import t from 'tap';
import { GROUP_NAMES } from '../../bench/groups/index.js';
import { underLoad } from '../../bench/measure/drive.js';
import { inRounds } from '../../bench/measure/figures.js';
import { tableOf } from '../../bench/report.js';
import { start } from '../support/cli.js';
import { someTraffic, startPlainService, storeWith } from '../support/service.js';
import { onTeardown } from '../support/teardown.js';

const BENCH = fileURLToPath(new URL('../../bench/main.js', import.meta.url));
const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));
const TINY = '--effort 0.01 --rounds 1';

// The runs of the benchmark spend much of their time waiting, so the other tests go on beside them.
t.jobs = 2;

function bench(t, flags: string) {
  const child = start(t, { PG_BIN: process.env.PG_BIN }, flags.split(' '), BENCH);
  // SIGTERM lets the benchmark stop its own servers. It comes before the SIGKILL that `start` sends.
  onTeardown(t, () => child.stop());
  return child.exited;
}

const readReport = (folder: string) => JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));

async function mock(t, answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.teardown(() => void server.close().closeAllConnections());
  return { name: 'the mock', url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, key: 'none' };
}

t.test('a small run gives every figure of both builds', async (t) => {
  const folder = t.testdir();
  const { code, stdout, stderr } = await bench(
    t,
    `--sessions 600 ${TINY} --earlier ${CHECKOUT} --json ${folder}/report.json`,
  );
  t.equal(code, 0, code === 0 ? 'exits with 0' : stderr);
  const { figures, about } = readReport(folder);
  t.strictSame([...new Set(figures.map((figure) => figure.group))], GROUP_NAMES.all);
  const summary = figures.filter((figure) => !figure.isDetail);
  t.equal(summary.length, 55);
  for (const { group, work, product, earlier, costRatio } of summary) {
    const isCompared =
      ['highlights', 'captures', 'alerts'].includes(group) || (earlier.value > 0 && costRatio.value > 0);
    t.ok(product.value > 0 && isCompared && stdout.includes(work), work);
  }
  t.match(about, { database: /fsync=on/, data: /^600 generated sessions/ });
});

t.test('an embedded store can be kept and used again, but not as another size', async (t) => {
  const folder = t.testdir();
  const flags = `--embedded --keep ${folder} ${TINY} --json ${folder}/report.json`;
  t.match(await bench(t, `${flags} --sessions 500 --only import`), { code: 0, stderr: /imported/ });
  const [imported] = readReport(folder).figures;

  const again = await bench(t, `${flags} --only import,live`);
  t.match(again, { code: 0, stdout: /500 generated sessions.*kept/ });
  t.notMatch(again.stderr, /imported/);
  t.match(readReport(folder).figures, [imported, {}, { work: 'a click while 35 events a second arrive' }]);

  t.match(await bench(t, `${flags} --sessions 501`), { code: 2, stderr: /was filled with --sessions 500/ });
});

t.test('a build that loses sessions fails its group and the run, and the next group still runs', async (t) => {
  const folder = t.testdir({ 'lossy.js': `console.log('{"newEvents": 9, "newSessions": 1, "skippedLines": 0}')` });
  const flags = `--only formats,hostile ${TINY} --earlier ${folder}/lossy.js --json ${folder}/report.json`;
  t.equal((await bench(t, flags)).code, 1);
  t.match(readReport(folder).failures, [/^formats: .* holds 50 sessions, but the earlier build/, /^hostile: /]);
});

t.test('a refusal or a dropped connection fails the measurement', async (t) => {
  const load = { connections: 2, seconds: 60, requests: 20 };
  const failingOnce = (fail, count = 0) => mock(t, (_, response) => (++count === 5 ? fail(response) : response.end()));
  const run = async (fail) => underLoad(await failingOnce(fail), ['/a'], load);
  t.equal((await run((response) => response.end())).milliseconds.length, 20);
  await t.rejects(
    run((response) => response.writeHead(503).end()),
    /Got 503 from the mock/,
  );
  await t.rejects(
    run((response) => response.socket.end()),
    /unanswered|failed/,
  );
});

t.test('builds take turns, and a cost ratio above 1 is worse in every unit', async (t) => {
  const values = { now: [2, 6], before: [1, 1.5] };
  const order = [];
  const figures = await inRounds(['now', 'before'], 2, async (side, round) => {
    order.push(side);
    return (['ms', 'events/s', 'MB'] as const).map((unit) => ({ work: 'work', unit, value: values[side][round] }));
  });
  t.strictSame(order, ['now', 'before', 'before', 'now']);
  const cells = tableOf(figures)
    .split('\n')
    .slice(2)
    .map((line) => line.split(/ *\| */).slice(2, -1));
  t.strictSame(cells, [
    ['4.00 ms', '2.00–6.00', '1.25 ms', '3.20', '2.00–4.00'],
    ['4.00 events/s', '2.00–6.00', '1.25 events/s', '0.313', '0.250–0.500'],
    ['6.00 MB', '2.00–6.00', '1.50 MB', '4.00', '2.00–4.00'],
  ]);
});

t.test('--url load-tests a running service, and explains a 429', async (t) => {
  const database = await storeWith(t, someTraffic(200));
  const flags = '--requests 30 --seconds 600';
  const open = await startPlainService(t, database, { basePath: '/api' });
  const { code, stdout } = await bench(t, `--url ${open.url}/api --key=${open.key} ${flags}`);
  t.equal(code, 0);
  t.equal(stdout.match(/: 30 answers/g)?.length, 6);

  const limited = await startPlainService(t, database, { rateLimits: { records: 'off', other: 20 } });
  t.match(await bench(t, `--url ${limited.url} --key=${limited.key} ${flags}`), {
    code: 1,
    stderr: /429.*RATE_LIMIT_OTHER=off/,
  });
});

t.test('wrong usage is named', async (t) => {
  t.match(await bench(t, '--only clikcs'), { code: 2, stderr: /did you mean clicks/ });
  t.match(await bench(t, '--earlier /'), { code: 2, stderr: /--earlier.*cli\/main\.js/ });
  t.match(await bench(t, '--seconds 5'), { code: 2, stderr: /--seconds needs --url/ });
});
