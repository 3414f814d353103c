// The built command with a location database and a base path, seen through Firefox over WebDriver BiDi.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { firefox } from 'playwright-core';
import t from 'tap';
import { run, serve } from '../support/cli.js';
import { inCountry, inNetwork, mmdb } from '../support/mmdb.js';
import { command, failedLogin, sessionEvents } from '../support/service.js';
import { createStore } from '../support/store.js';
import { onTeardown } from '../support/teardown.js';
import { button, chartPoint, drag, explorerTests, figure, findBrowser, panel, rows, settled } from './support.js';

const basePath = '/pots';
const store = await createStore(t);
const env = { ...store.env, BASE_PATH: basePath };
await mkdir(join(store.folder, 'geo'));
await writeFile(
  join(store.folder, 'geo/test.mmdb'),
  mmdb({ '81.2.69.0/24': { ...inCountry('BR'), ...inNetwork(64_500) } }),
);
const events = [
  sessionEvents('a1', [failedLogin('x'), command('uname -a')], {
    src_ip: '81.2.69.1',
    timestamp: '2025-10-01T12:00:00Z',
  }),
  sessionEvents('a2', [], { src_ip: '81.2.69.2', timestamp: '2025-10-20T12:00:00Z' }),
  sessionEvents('a3', [], { timestamp: '2025-10-20T12:00:00Z' }),
].flat();
await run(env, ['import', '-'], { input: events.map((event) => `${JSON.stringify(event)}\n`).join('') });
const { url, key } = await serve(t, env);

const executablePath = findBrowser('FIREFOX', ['firefox-esr', 'firefox']);
const browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
onTeardown(t, () => browser.close());
const { test, enter } = await explorerTests(t, { port: new URL(url).port, key, basePath, host: '127.0.0.1' }, browser);

test('Firefox shows located sessions, filters, zooms and opens one', async (t, page) => {
  await enter(page);
  t.strictSame(await rows(page, 'Countries'), [
    ['Brazil', 2],
    ['unknown', 1],
  ]);
  t.match(await panel(page, 'ASNs').locator('.value').first().textContent(), /^AS64500 Test 2$/);
  await page.locator('[data-country=Brazil]').click();
  await settled(page);
  t.equal(await figure(page, 'Sessions'), 2);

  await drag(page, await chartPoint(page, 0.01), await chartPoint(page, 0.5));
  await settled(page);
  t.equal(await figure(page, 'Sessions'), 1);
  await button(page, 'Export').click();
  await page.getByText('The file will have 1 session.').waitFor();
  await button(page, 'Close').click();
  await page.locator('td.time a').click();
  t.equal(await page.locator('.command .said').textContent(), '$ uname -a');
});
