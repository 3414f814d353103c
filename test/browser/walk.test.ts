// Random clicks, exclusions and zooms. TEST_SEED varies them, and TEST_SCALE takes more steps.
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import t from 'tap';
import { importEvents, sessionEvents, failedLogin, someTraffic, startService, storeWith } from '../support/service.js';
import {
  button,
  chartPoint,
  chips,
  digits,
  downloaded,
  drag,
  explorerTests,
  figure,
  promisedRows,
  settled,
} from './support.js';

const SEED = Number(process.env.TEST_SEED ?? 1);
const STEPS = 20 * Number(process.env.TEST_SCALE ?? 1);

const database = await storeWith(t, someTraffic(1000));
const { test, enter } = await explorerTests(t, await startService(t, database));

/** Gives a function that picks a whole number below its argument. */
function dice(seed: number) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: STEPS * 10 });
  return (below: number) => numbers.pop() % below;
}

const sessions = async (page) => ((await page.locator('.figure').count()) > 0 ? figure(page, 'Sessions') : 0);

async function figuresAgree(t, page) {
  const total = await sessions(page);
  const counts = (await page.locator('.panel .count').allTextContents()).map(digits);
  t.ok(Math.max(...counts) <= total, `no row exceeds ${total} at ${page.url()}`);
  t.equal(digits(await page.locator('.funnel .count').first().textContent()), total, 'the funnel');
  t.equal(parseInt((await page.locator('.listing .note').textContent()).replaceAll(',', '')), total, 'the table');
  return total;
}

async function exportKeepsItsPromise(t, page, list: string, isGrowing: boolean) {
  const agree = (later: number, earlier: number, name: string) =>
    isGrowing ? t.ok(later >= earlier, name) : t.equal(later, earlier, name);
  const promised = await promisedRows(page, list);
  const label = { sessions: 'Sessions', attempts: 'Login attempts', malware: 'File deliveries' }[list];
  if (label && promised > 0) agree(promised, await figure(page, label), `${list} as on the page`);
  if (promised > 0) agree(parse((await downloaded(page)).text).length - 1, promised, `${list} as promised`);
  await page.keyboard.press('Escape');
}

/** Takes one random step. If that was a click on a row, it returns the row's count, which must become the new total. */
async function takeStep(page, roll, total: number): Promise<number | undefined> {
  const kind = roll(10);
  const filters = (await chips(page)).length;
  if (total < 5 || filters > 4) {
    await button(page, 'All time').click();
    if (filters > 0)
      await button(page, /^Remove the filter/)
        .nth(roll(filters))
        .click();
  } else if (kind < 2) {
    await drag(page, await chartPoint(page, roll(40) / 100), await chartPoint(page, 0.6 + roll(40) / 100));
  } else if (kind < 5 && filters > 0) {
    await page.locator('.chip .verb').nth(roll(filters)).click();
  } else {
    const tabs = page.locator('.tabs button');
    await tabs.nth(roll(await tabs.count())).click();
    await settled(page);
    const lists = page.locator('.panel:has(.count)');
    const rows = lists.nth(roll(await lists.count())).locator('button:enabled:has(.count)');
    const row = rows.nth(roll(Math.min(await rows.count(), 4)));
    const count = digits(await row.locator('.count').textContent());
    await row.click();
    return count;
  }
}

async function walk(t, page, seed: number, steps: number, beforeStep?: () => Promise<unknown>) {
  const roll = dice(seed);
  await enter(page);
  let total = await figuresAgree(t, page);
  for (let step = 0; step < steps; step += 1) {
    await beforeStep?.();
    const expected = await takeStep(page, roll, total);
    await settled(page);
    total = await figuresAgree(t, page);
    if (expected !== undefined && !beforeStep) t.equal(total, expected, "the row's count is the new total");
    await exportKeepsItsPromise(
      t,
      page,
      ['sessions', 'attempts', 'malware', 'events'][step % 4],
      beforeStep !== undefined,
    );
  }
}

test('every figure is true after each step', (t, page) => walk(t, page, SEED, STEPS));

test('and on a store that gains a session with every answer', async (t, page) => {
  let added = 0;
  let writing = Promise.resolve();
  function grow() {
    const timestamp = new Date(Date.UTC(2025, 9, 1 + (added % 19), 12, added)).toISOString();
    const events = sessionEvents(`b${(added += 1)}`, [failedLogin('123456')], { timestamp });
    return (writing = writing.then(async () => void (await importEvents(database, events))));
  }
  let isWriting = false;
  page.on('response', () => isWriting || ((isWriting = true), grow().then(() => (isWriting = false))));
  await walk(t, page, SEED + 1, STEPS / 4, grow);
  await writing;
  t.ok(added > STEPS / 2, `${added} sessions came meanwhile`);
});
