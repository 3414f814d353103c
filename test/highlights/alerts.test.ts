// Alerts go to a receiver on loopback. A minute lasts 0.4 seconds here.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { sendAlerts } from '../../cli/alerting.js';
import { readConfig } from '../../cli/config.js';
import { webhookOf } from '../../cli/webhook.js';
import { NewsFinder } from '../../db/admin/alerts.js';
import { prune } from '../../db/admin/prune.js';
import { alertOf } from '../../domain/highlights/alert.js';
import { EVERYTHING } from '../../domain/query/condition.js';
import { generateTraffic } from '../../ingest/demo/traffic.js';
import { byHash, importFiles, uploaded } from '../support/captures.js';
import { eventually, run, start } from '../support/cli.js';
import { daysAgo } from '../support/feeds.js';
import { command, importEvents, sessionEvents, startPlainService, storeWith } from '../support/service.js';
import { createStore } from '../support/store.js';
import { t } from '../support/tap.js';
import { onTeardown } from '../support/teardown.js';

const MINUTE = 0.4;
const CLOSED = { eventid: 'cowrie.session.closed', duration: 1 };

async function receiver(t) {
  const got = { messages: [], requests: [], status: 200, url: '' };
  const server = createServer(async (request, response) => {
    const body = JSON.parse(String(Buffer.concat(await request.toArray())));
    got.requests.push({ url: request.url, login: request.headers.authorization, at: performance.now() });
    if (got.status === 200) got.messages.push(body);
    response.writeHead(got.status, { location: '/elsewhere' }).end(`answer to ${request.url}`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTeardown(t, () => void server.close().closeAllConnections());
  got.url = `http://127.0.0.1:${server.address().port}/hooks/SECRET`;
  return Object.assign(got, {
    told: () => got.messages.flatMap(({ highlights }) => highlights.map(({ session }) => session)),
  });
}

function alerting(t, database, env, options = {}) {
  const stopping = new AbortController();
  const webhook = webhookOf(readConfig(env));
  const done = sendAlerts({
    database,
    webhook,
    signal: stopping.signal,
    awaitsSamples: false,
    hasBacklog: () => false,
    minute: MINUTE,
    ...options,
  });
  const stop = () => (stopping.abort(), done);
  onTeardown(t, stop);
  return stop;
}

const store = await createStore(t);
const database = await store.open();
const arrive = (id, events, hoursAgo = 0.1, more = {}) =>
  importEvents(database, sessionEvents(id, events, { timestamp: daysAgo(hoursAgo / 24), ...more }));

t.test('what alerts find among recent sessions is what /highlights gives', async (t) => {
  const own = await storeWith(
    t,
    generateTraffic({ seed: 3, sessions: 1500, start: new Date(daysAgo(3)), end: new Date() }),
  );
  const now = Math.floor(Date.now() / 1000);
  const { candidates } = await new NewsFinder(own).find(EVERYTHING, now);
  const { data } = await (
    await startPlainService(t, own)
  ).get(`/highlights?top=1000&start=${new Date((now - 86_400) * 1000).toISOString()}`);
  t.ok(data.length > 5);
  t.strictSame(
    candidates.map(({ highlight }) => highlight),
    data,
  );
});

t.test('each fresh highlight is told once, by any number of processes, a minute apart at the least', async (t) => {
  const hook = await receiver(t);
  const env = { ALERT_URL: hook.url, ALERT_FILTER: '{"protocol": "ssh"}', PUBLIC_URL: 'https://lab.example/' };
  await arrive('old', [command('echo old'), CLOSED], 30, { src_ip: '198.51.100.9' });
  const stops = [1, 2, 3].map(() => alerting(t, database, env));
  await arrive('repeat', [command('echo old'), CLOSED]);
  await arrive('filtered', [command('echo filtered'), CLOSED], 0.1, { protocol: 'telnet' });
  await arrive('fresh', [command('echo fresh'), CLOSED]);
  await eventually(() => hook.told().length > 0);
  const opened = { timestamp: daysAgo(0.004) };
  await arrive('open', [command('echo open')], 0, opened);
  await eventually(() => hook.told().length > 1);
  await arrive('open', [command('echo open'), command('echo more'), CLOSED], 0, opened);
  await prune(database, { sourceRanges: ['198.51.100.9/32'] }, { confirmed: true });
  await eventually(() => hook.told().length > 2);
  await Promise.all(stops.map((stop) => stop()));
  t.strictSame(hook.told(), ['fresh', 'open', 'repeat']);
  t.match(
    hook.messages[0].text,
    /`203\.0\.113\.7`.* brought a new script to `frankfurt-1` at .* https:\/\/lab\.example\/#\/session\/fresh\n +`echo fresh`/,
  );
});

t.test('an open session, and a file without its sample, wait', async (t) => {
  const hook = await receiver(t);
  const env = { ALERT_URL: hook.url, ALERT_FILTER: '{"session": {"$like": "wait%"}}' };
  await arrive('wait-open', [command('echo waits')]);
  await arrive('wait-file', [uploaded('a file'), CLOSED]);
  await arrive('wait-no', [command('echo ready'), CLOSED]);
  const stop = alerting(t, database, env, { minute: 20, awaitsSamples: true });
  await eventually(() => hook.told().length > 0);
  await stop();
  await importFiles(database, byHash('a file'));
  await sleep(2 * MINUTE * 1000);
  const again = alerting(t, database, env, { minute: 20, awaitsSamples: true });
  await sleep(1500);
  t.strictSame(hook.told(), ['wait-no'], 'and so does the next message');
  await database.sql`update alerts set next_at = now()`;
  await eventually(() => hook.told().length > 1);
  await again();
  await database.sql`update alerts set next_at = now()`;
  t.strictSame(hook.told(), ['wait-no', 'wait-file']);
});

t.test('a receiver that is down for over a day loses nothing, and its URL is in no log', async (t) => {
  const hook = await receiver(t);
  hook.status = 302;
  await arrive('kept', [command('echo kept'), CLOSED]);
  const follower = start(t, { ...store.env, ALERT_URL: hook.url, ALERT_FILTER: '{"session": {"$like": "kept%"}}' }, [
    'import',
    '--follow',
    '-',
  ]);
  await eventually(() => follower.output.stderr.includes('not delivered'));
  const { stdout, stderr } = await follower.stop();
  t.match(stderr, /302, a redirect, which is not followed\. Trying again in 12 s/);
  t.notMatch(stdout + stderr, /SECRET/);
  t.strictSame([...new Set(hook.requests.map(({ url }) => url))], ['/hooks/SECRET']);

  await database.sql`update alerts set failing_since = failing_since - 2 * 86400, next_at = now()`;
  // They are too large for one message.
  const old = Array.from({ length: 30 }, (_, n) => `kept-${n}`);
  const urls = (id: string) =>
    Array.from({ length: 20 }, (_, n) => command(`wget http://a.example/${id}/${n}/${'x'.repeat(200)}`));
  for (const id of old) await arrive(id, [...urls(id), CLOSED], 40);
  hook.status = 200;
  alerting(t, database, { ALERT_URL: hook.url, ALERT_FILTER: '{"session": {"$like": "kept%"}}' });
  await eventually(() => hook.told().length > old.length);
  t.strictSame(hook.told().sort(), ['kept', ...old].sort());
  t.ok(hook.messages.length > 1);
  await eventually(async () => (await database.sql`select from alerts where failing_since is null`).length > 0);
});

t.test('a sensor that logs every hour is told to be silent, and then to be back', async (t) => {
  const hook = await receiver(t);
  const scans = (sensor, hours) =>
    hours.flatMap((hour) =>
      sessionEvents(`${sensor}${hour}`, [], { timestamp: daysAgo(hour / 24) }).map((event) => ({ ...event, sensor })),
    );
  const hours = (from) => Array.from({ length: 14 }, (_, n) => from + n);
  await importEvents(database, [
    ...scans('busy', hours(7)),
    ...scans('rare', [7, 12, 20]),
    ...scans('well', hours(5)),
    ...scans('gone', hours(30)),
  ]);
  alerting(t, database, { ALERT_URL: hook.url, ALERT_FILTER: '{"session": "none"}' });
  await eventually(() => hook.messages.length > 0);
  await sleep(2 * MINUTE * 1000);
  await importEvents(database, scans('busy', [0]));
  await eventually(() => hook.messages.length > 1);
  t.match(
    hook.messages.map(({ text }) => text),
    [/^The sensor `busy` has been silent since [\d :-]+ UTC\.$/, /^The sensor `busy` is back\.$/],
  );
});

t.test("attackers' text mentions nobody, links to nothing, and fits a chat's message", async (t) => {
  const text = '`` <!channel> <@U1> @everyone http://a.example/x a.example\n```';
  const highlight = {
    session: text,
    sensor: text,
    commands: text,
    src_ip: '',
    src_country: 'Unknown',
    timestamp: daysAgo(0),
    numberFirsts: { tag: '1' },
  };
  const alert = alertOf(Array(100).fill(highlight), [{ sensor: text, lastSeen: 0, isBack: true }], undefined);
  t.notMatch(alert.text, /[<>@]|http:|a\.example/);
  t.notMatch(alert.text.replace(/`[^`\n]+`/g, ''), /channel|`/);
  t.ok(alert.text.length <= 2000 && /and \d+ more\.$/.test(alert.text));
});

t.test('`alerts test` shows the answer, and wrong settings stop the start', async (t) => {
  const hook = await receiver(t);
  t.match(await run({ ALERT_URL: hook.url.replace('//', '//me:p%40ss@') }, ['alerts', 'test']), {
    code: 0,
    stdout: 'answered 200: answer to /***/***',
  });
  t.has([hook.messages[0].highlights, hook.requests[0].login], [[], `Basic ${btoa('me:p@ss')}`]);
  hook.status = 404;
  t.match(await run({ ALERT_URL: hook.url }, ['alerts', 'test']), {
    code: 1,
    stderr: /not delivered: the receiver answered 404/,
  });
  const wrong = await run({ ...store.env, ALERT_URL: 'hooks.example/SECRET' }, ['serve']);
  t.match([wrong.code, wrong.stderr.includes('SECRET'), wrong.stderr], [2, false, /Set ALERT_URL/]);
  const filter = { ...store.env, ALERT_URL: hook.url, ALERT_FILTER: '{"sensr": "a"}' };
  t.match(await run(filter, ['import', '--follow', '-']), { code: 2, stderr: /ALERT_FILTER is wrong: .*sensor/ });
});
