import t from 'tap';
import { createKey } from '../../db/admin/keys.js';
import { eventually } from '../support/cli.js';
import { someTraffic, startPlainService, storeWith } from '../support/service.js';
import { button, explorerTests, figure, panel, settled } from './support.js';

const CONTACT = 'https://lab.example/keys?a="<b>"&c=$&';

const database = await storeWith(t, someTraffic(120));
const scope = JSON.stringify({ protocol: 'telnet' });
const scopedKey = await createKey(database, 'lab', { filter: scope, seesPayloads: false, expiresOn: '2199-01-02' });
const service = await startPlainService(t, database, { contact: { url: CONTACT } });
const { test, enter, home } = await explorerTests(t, service);

const busy = { status: 503, json: { status: 'error', message: 'The database is busy.' } };

test('a service that hangs is reported, and then given up on', async (t, page) => {
  await page.clock.install();
  await enter(page);
  await page.route('**/sessions?*', () => {});
  await Promise.all([page.waitForRequest('**/sessions?*'), page.goto('#/sessions')]);
  await page.clock.fastForward(10_000);
  await page.getByText('The service is slow to answer.').waitFor();
  await page.clock.fastForward(51_000);
  await t.resolves(page.getByText('The service did not answer within 60 s.').waitFor());
});

test("an outage's messages end with it", async (t, page) => {
  await enter(page);
  await page.context().setOffline(true);
  await page.goto('#/sessions');
  await page.getByText('The service did not answer.').waitFor();
  await page.getByText('is not answering').waitFor();
  await page.context().setOffline(false);
  await page.getByText('is not answering').waitFor({ state: 'detached' });
  await page.locator('tbody tr').nth(49).waitFor();
  t.equal(await page.locator('.notice').count(), 0);
});

test('a failed summary has its reason once and a retry, and a failed page no pager', async (t, page) => {
  await page.route(/\/summary\?|offset=50/, (route) => route.fulfill(busy));
  await page.route('**/healthz', () => {});
  await enter(page);
  await panel(page, 'Traffic').getByText('The database is busy.').waitFor();
  t.equal(await page.getByText('The database is busy.').count(), 1);
  await page.goto('#/sessions?page=2');
  await panel(page, 'Sessions').getByText('The database is busy.').waitFor();
  t.equal(await page.locator('.pager').count(), 0);

  await page.goBack();
  await panel(page, 'Traffic').getByText('The database is busy.').waitFor();
  await page.unroute(/\/summary\?|offset=50/);
  await button(page, 'Try again').click();
  await settled(page);
  t.equal(await figure(page, 'Login attempts'), (await service.get('/attempts?limit=0')).pagination.totalRecords);
});

test('all tabs have one key, and its scope is shown', async (t, page) => {
  await enter(page);
  const other = await page.context().newPage();
  await other.goto(home);
  await settled(other);
  t.equal(await other.locator('.key-scope').count(), 0);
  await button(page, 'Forget the key').click();
  await other.getByLabel('API key').waitFor();
  t.equal(await other.evaluate(() => localStorage.length), 0);

  await page.getByLabel('API key').fill(scopedKey);
  await page.keyboard.press('Enter');
  t.equal(
    await other.locator('.key-scope').textContent(),
    `The key lab sees only the sessions that match ${scope}, without forwarded data and other payloads. It works until the end of 2 Jan 2199.`,
  );
  await settled(other);
  t.equal(await figure(other, 'Sessions'), (await service.get('/sessions?protocol=telnet')).pagination.totalRecords);
});

test('the key form says whom to ask for a key', async (t, page) => {
  await page.goto('#key=wrong');
  t.equal(
    await page.getByRole('alert').textContent(),
    'The API key is unknown or revoked. Check it, or ask for a new one.',
  );
  t.equal(await page.getByRole('link', { name: CONTACT }).getAttribute('href'), CONTACT);
});

test('a key leaves the link, wherever it was added', async (t, page) => {
  const links = {
    '#/sessions?protocol=ssh#key=KEY': '#/sessions?protocol=ssh',
    '#/sessions?protocol=ssh&key=KEY': '#/sessions?protocol=ssh',
    '#/sessions?key=KEY&protocol=ssh': '#/sessions?protocol=ssh',
    '#/sessions#key=KEY': '#/sessions',
    '#/sessions?commands=a%26key%3Db#key=KEY': '#/sessions?commands=a%26key%3Db',
  };
  for (const [link, left] of Object.entries(links)) {
    await page.goto(link.replace('KEY', service.key));
    await eventually(() => !page.url().includes(service.key), 20);
    await settled(page);
    t.equal(page.url(), home + left);
  }
});
