import t from 'tap';
import { buildTestApp, someTraffic, startPlainService, storeWith } from '../support/service.js';
import { onTeardown } from '../support/teardown.js';
import { button, explorerTests, panel, settled } from './support.js';

const CLICKS = 30;

const rateLimits = { records: 50, other: 100 };
const database = await storeWith(t, someTraffic(600));
const [spent, unspent, lifted] = await Promise.all([1, 2, 3].map(() => startPlainService(t, database, { rateLimits })));
const { test, enter, browser } = await explorerTests(t, unspent);
const whenSpent = await explorerTests(t, spent, browser);
const whenLifted = await explorerTests(t, lifted, browser);

// One of these tests waits for a minute to pass.
t.jobs = 3;

whenLifted.test('limits that the operator turns off no longer hold the page back', async (t, page) => {
  // The page's clock stands still, so what it holds back for the rest of the minute would never be sent.
  await page.clock.setFixedTime(Date.now());
  for (let sent = 0; sent < rateLimits.records - 5; sent += 1) await lifted.get('/sessions?limit=0');
  await page.goto(`#/sessions#key=${lifted.key}`);
  await page.locator('.listing .loading').waitFor();

  lifted.app.server.closeAllConnections();
  await lifted.app.close();
  const unlimited = await buildTestApp(database);
  onTeardown(t, () => unlimited.close());
  await unlimited.listen({ host: '127.0.0.1', port: lifted.port });
  await page.reload();
  await t.resolves(page.locator('tbody tr').nth(49).waitFor());
});

whenSpent.test('a 429 is waited out visibly', async (t, page) => {
  const refused = [];
  page.on('response', (response) => response.status() === 429 && refused.push(response.url()));
  // This stands for another program at the same address, which spends the limit.
  for (let sent = 0; sent < rateLimits.records; sent += 1) await spent.get('/sessions?limit=0');
  const notice = page.getByText(/The rate limit is spent. Loading goes on .* in \d+ s/).waitFor();
  await Promise.all([whenSpent.enter(page, '#/sessions'), notice]);
  t.equal(refused.length, 1);
  t.equal(await page.locator('tbody tr').count(), 50);
});

test('thirty quick clicks are at most four requests each, and never meet a 429', async (t, page) => {
  const statuses = [];
  page.on('response', (response) => response.headers()['x-ratelimit-limit'] && statuses.push(response.status()));
  await enter(page);
  statuses.length = 0;
  for (let click = 0; click < CLICKS; click += 1) {
    // Keeping the largest address and then excluding it makes a selection that was never asked for.
    const target =
      click % 2 === 0 ? panel(page, 'Addresses').locator('.value').first() : button(page, 'Address is').last();
    await Promise.all([page.waitForResponse(/summary/), target.click()]);
    await settled(page);
  }
  t.ok(statuses.length >= CLICKS && statuses.length <= 4 * CLICKS, `${statuses.length} requests`);
  t.strictSame([...new Set(statuses)], [200]);
});
