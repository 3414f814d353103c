import t from 'tap';
import {
  addressesByAsn,
  eventsOf,
  PAGE,
  PASSWORDS,
  passwordsOf,
  ranked,
  SCRIPTS,
  serveTraffic,
  SESSIONS,
  urlOf,
  within,
} from '../recipes/traffic.js';
import { sha256 } from '../support/feeds.js';

const REQUESTS = [...PAGE.matchAll(/^\| \d+ \|.+?\| `(\/\S+)` \|/gm)].map(([, path]) => path);
const DAY = 86_400_000;

const service = await serveTraffic(t);
const pathOf = (number: number, value?: string) => REQUESTS[number - 1].replace(/\{\w+\}/, value);
const answer = async (number: number, value?: string) => (await service.get(pathOf(number, value))).data;
const download = async (number: number) => (await service.send(pathOf(number))).text;

const sessionsIn = (item) => Number(item.numberAttacks) + Number(item.numberScans);
const pairs = (items, field: string) => items.map((item) => [item[field], sessionsIn(item)]);
const iso = (time: number) => new Date(time).toISOString().replace('.000', '');
const midnight = (time: number) => time - (time % DAY);
const monday = (time: number) => midnight(time) - ((new Date(time).getUTCDay() + 6) % 7) * DAY;

function seen(sessions) {
  const times = sessions.map(({ time }) => time);
  return { firstSeen: iso(Math.min(...times)), lastSeen: iso(Math.max(...times)) };
}

const withShell = SESSIONS.filter(({ shell }) => shell);
const delivering = (file: string) => withShell.filter(({ shell }) => shell.file === file);
const files = ranked(withShell, ({ shell }) => shell.file).map(([file]) => file);

t.test('the page has 15 requests, and the traffic is enough to tell right from wrong', async (t) => {
  t.equal(REQUESTS.length, 15);
  t.same(new Set(within(7).flatMap(passwordsOf)), new Set(PASSWORDS));
  t.ok(files.length > 20 && within(365).length < SESSIONS.length);
});

t.test('1, 2: passwords', async (t) => {
  t.strictSame(pairs(await answer(1), 'attempt_password'), ranked(within(7), passwordsOf).slice(0, 20));
  const brazilian = SESSIONS.filter(({ country }) => country === 'Brazil');
  const asRoot = ({ guesses }) => passwordsOf({ guesses: guesses.filter(({ username }) => username === 'root') });
  t.strictSame(pairs(await answer(2), 'attempt_password'), ranked(brazilian, asRoot));
});

t.test('3, 13: series', async (t) => {
  const cells = (items, field: string, countOf) =>
    Object.fromEntries(items.filter(countOf).map((item) => [`${item.time} ${item[field]}`, countOf(item)]));
  const attacks = within(365).filter(({ guesses }) => guesses.length > 0);
  t.strictSame(
    cells(await answer(3), 'protocol', (item) => Number(item.numberAttacks)),
    Object.fromEntries(ranked(attacks, ({ time, protocol }) => `${iso(midnight(time))} ${protocol}`)),
  );
  t.strictSame(
    cells(await answer(13), 'sensor', sessionsIn),
    Object.fromEntries(ranked(SESSIONS, ({ time, sensor }) => `${iso(monday(time))} ${sensor}`)),
  );
});

t.test('4: addresses by ASN', async (t) => {
  const counts = (await answer(4)).map((item) => [item.src_asn, Number(item.numberIps)]);
  t.strictSame(Object.fromEntries(counts), Object.fromEntries(addressesByAsn()));
});

t.test('5: an address', async (t) => {
  const own = SESSIONS.filter(({ ip }) => ip === withShell[0].ip);
  const profile = await answer(5, own[0].ip);
  t.has({ ...profile, sessions: sessionsIn(profile) }, { ...seen(own), sessions: own.length });
  t.strictSame(pairs(profile.top.attempt_password, 'attempt_password'), ranked(own, passwordsOf).slice(0, 10));
});

t.test('6: a /16', async (t) => {
  const lines = (await download(6)).trimEnd().split('\n');
  t.strictSame(
    lines.map((line) => JSON.parse(line).session).sort(),
    SESSIONS.filter(({ ip }) => ip.startsWith('198.18.')).map(({ id }) => id),
  );
});

t.test('7, 8: hashes', async (t) => {
  const own = delivering(files[0]);
  const { top, ...profile } = await answer(7, sha256(files[0]));
  t.has(profile, seen(own));
  t.strictSame(pairs(top.src_ip, 'src_ip'), ranked(own, ({ ip }) => ip).slice(0, 10));
  t.strictSame(pairs(top.download_url, 'download_url'), ranked(own, urlOf).slice(0, 10));

  const firstSeen = new Map(files.map((file) => [sha256(file), seen(delivering(file)).firstSeen]));
  const newest = [...firstSeen.values()].sort().reverse().slice(0, 20);
  t.strictSame(
    (await answer(8)).map((item) => [item.firstSeen, firstSeen.get(item.malware_hash)]),
    newest.map((time) => [time, time]),
  );
});

t.test('9, 10, 12: what those who got in did', async (t) => {
  const scriptOf = ({ example }) =>
    Object.keys(SCRIPTS).find((name) => example.startsWith(SCRIPTS[name]('').slice(0, 4)));
  t.strictSame(
    (await answer(9)).map((item) => [scriptOf(item), sessionsIn(item)]),
    ranked(withShell, ({ shell }) => shell.script).filter(([name]) => name !== 'look'),
  );
  t.strictSame(
    pairs(await answer(10), 'client_hassh'),
    ranked(withShell, ({ hassh }) => hassh),
  );
  t.strictSame(
    pairs(await answer(12), 'forwarding_target'),
    ranked(withShell, ({ shell }) => shell.forward),
  );
});

t.test('11: a timeline', async (t) => {
  const [session] = delivering(files[0]);
  t.strictSame(
    (await answer(11, session.id)).map(({ time, eventid, fields }) => [Date.parse(time), eventid, fields.input]),
    eventsOf(session).map(({ timestamp, eventid, input }) => [Date.parse(timestamp), eventid, input]),
  );
});

t.test('14: a month of attempts', async (t) => {
  const rows = [[]];
  for (const [, quoted, bare, end] of (await download(14)).matchAll(/(?:"((?:[^"]|"")*)"|([^",\r]+))(,|\r\n)/gy)) {
    rows.at(-1).push(bare ?? quoted.replaceAll('""', '"'));
    if (end !== ',') rows.push([]);
  }
  const column = rows[0].indexOf('attempt_password');
  const passwords = rows.slice(1, -1).map((row) => row[column]);
  t.strictSame(passwords.sort(), within(30).flatMap(passwordsOf).sort());
});

t.test('15: changes', async (t) => {
  const { pagination } = await service.get('/changes?limit=10000');
  const [old] = withShell;
  await service.add([...eventsOf({ ...old, id: 'feedf00d' }), { ...eventsOf(old)[2], password: 'late' }]);
  t.strictSame((await answer(15, pagination.nextCursor)).map(({ session }) => session).sort(), [old.id, 'feedf00d']);
});
