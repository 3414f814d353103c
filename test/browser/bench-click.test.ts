// The benchmark times a click without a browser, from its own list of requests. This test keeps that list true.
import t from 'tap';
import { REQUEST_OF_MOMENT, requestsOfClick } from '../../bench/click.js';
import { END, trafficOf } from '../../bench/load/traffic.js';
import { failedLogin, importEvents, sessionEvents, startService, storeWith } from '../support/service.js';
import { explorerTests, panel, settled } from './support.js';

const lastDay = { timestamp: new Date(END.getTime() - 60_000).toISOString() };
const database = await storeWith(t, [...trafficOf(1, 600), ...sessionEvents('last', [failedLogin('a')], lastDay)]);
const service = await startService(t, database);
const { test, enter } = await explorerTests(t, service);

/** Puts the paths and their parameters in one order, so that two lists can be compared. */
const inOrder = (paths: string[]) =>
  paths
    .map((path) => new URL(path, 'http://any'))
    .map(({ pathname, searchParams }) =>
      [pathname, ...[...searchParams].map((pair) => pair.join('=')).sort()].join(' '),
    )
    .sort();

/** Clicks the first value of a panel, and gives that value and the requests that the click caused. */
async function click(page, name: string) {
  const value = panel(page, name).locator('.value').first();
  const [text, sent] = [await value.locator('.name').textContent(), []];
  const note = (request) => request.headers()['x-api-key'] && sent.push(request.url());
  page.on('request', note);
  await Promise.all([page.waitForRequest(/summary/), value.click()]);
  await settled(page);
  page.off('request', note);
  return { text, sent };
}

test("the benchmark's click is what the explorer sends", async (t, page) => {
  await enter(page);
  const first = await click(page, 'Usernames');
  const selection = { 'attempt-username': first.text };
  t.strictSame(inOrder(first.sent), inOrder(requestsOfClick(selection)), 'on a still store');

  await importEvents(database, sessionEvents('later', [], lastDay));
  const second = await click(page, 'Sensors');
  t.strictSame(inOrder(second.sent), inOrder(requestsOfClick({ ...selection, sensor: second.text })), 'after a write');

  await page.clock.setFixedTime(Date.now() + 31_000);
  const third = await click(page, 'Addresses');
  const expected = [REQUEST_OF_MOMENT, ...requestsOfClick({ ...selection, sensor: second.text, 'src-ip': third.text })];
  t.strictSame(inOrder(third.sent), inOrder(expected), 'half a minute later');
});
