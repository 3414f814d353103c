import t from 'tap';
import { failedLogin, importEvents, sessionEvents, startService, storeWith } from '../support/service.js';
import {
  button,
  chartPoint,
  downloaded,
  drag,
  explorerTests,
  figure,
  panel,
  promisedRows,
  rows,
  settled,
} from './support.js';

const database = await storeWith(t);
let unfinished = ['import'];
const service = await startService(t, database, { unfinished: () => unfinished });
const { test, enter, home } = await explorerTests(t, service);

const closed = { eventid: 'cowrie.session.closed', duration: 2 };
const onDay = (day: number, events: object[] = [failedLogin('123456'), closed]) =>
  sessionEvents(`a${day}`, events, { timestamp: new Date(Date.UTC(2025, 9, day, 12)).toISOString() });
const add = (...days: number[]) =>
  importEvents(
    database,
    days.flatMap((day) => onDay(day)),
  );

async function showsEverywhere(t, page, sessions: number) {
  await settled(page);
  t.equal(await figure(page, 'Sessions'), sessions);
  t.equal(await figure(page, 'Login attempts'), sessions);
  t.strictSame(await rows(page, 'Usernames'), [['root', sessions]]);
  t.equal(await panel(page, 'Latest sessions').locator('.note').textContent(), `${sessions} sessions`);
}

test('a first import is announced, and the page follows it by itself', async (t, page) => {
  await enter(page);
  await page.getByText('There are no sessions yet').waitFor();
  await add(1, 2);
  await page.locator('.figure').first().waitFor();
  t.match(await page.locator('.service-notice').textContent(), /not final: logs are being imported/);
  await add(10);
  unfinished = [];
  await page.locator('.service-notice').waitFor({ state: 'detached' });
  await showsEverywhere(t, page, 3);
});

test('an answer from a newer store renews the whole page', async (t, page) => {
  await enter(page);
  await add(20);
  await button(page, 'Pairs').click();
  await panel(page, 'Traffic').getByText('1 Oct 2025 – 20 Oct 2025').waitFor();
  await showsEverywhere(t, page, 4);
  await drag(page, await chartPoint(page, 0.47), await chartPoint(page, 1));
  t.match(page.url(), `${home}#/?start=2025-10-10&end=2025-10-20`, 'a zoom keeps the newer days');
});

test('while the store grows, every click shows all panels at one and the newest state', async (t, page) => {
  await enter(page);
  await add(21);
  await button(page, 'Refresh').click();
  await showsEverywhere(t, page, 5);
  await add(22);
  await button(panel(page, 'Passwords'), '123456 5').click();
  await showsEverywhere(t, page, 6);
  t.equal(await promisedRows(page, 'sessions', 'ndjson'), 6);
  t.equal((await downloaded(page)).text.trim().split('\n').length, 6);
});

test('a session looks open until its end is logged', async (t, page) => {
  await importEvents(database, onDay(23, [failedLogin('123456')]));
  await enter(page, '#/sessions');
  t.equal(await page.locator('.badge.open').count(), 1);
  await page.locator('td.time a').first().click();
  await page.getByText('open: no end is logged').waitFor();
  await add(23);
  await button(page, 'Refresh').click();
  await page.getByText('disconnected').waitFor();
  await settled(page);
  t.equal(await page.locator('.badge.open').count(), 0);
});

test('during an upgrade, the table and a session do without what it has not filled in', async (t, page) => {
  await database.sql`update store set unfinished = array['upgrade']`;
  await enter(page);
  t.match(await page.locator('.service-notice').textContent(), /being upgraded/);
  await page.locator('td.time a').first().click();
  await button(page, 'Filter by Username: root').waitFor();
  await page.goBack();
  await button(panel(page, 'Tags'), 'Try again').waitFor();
  await database.sql`update store set unfinished = '{}'`;
  await t.resolves(button(panel(page, 'Passwords'), /^123456/).waitFor(), 'and the rest comes by itself');
});

test('an age is the same instant in every request', async (t, page) => {
  const starts = new Set();
  page.on(
    'request',
    (request) =>
      /(summary|sessions)\?.*start/.test(request.url()) && starts.add(new URL(request.url()).searchParams.get('start')),
  );
  await enter(page, '#/?start=-24h');
  t.match([...starts], [/^\d{4}-.*Z$/]);
  t.equal(starts.size, 1);
});
