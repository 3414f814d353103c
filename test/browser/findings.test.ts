import { parse } from 'csv-parse/sync';
import t from 'tap';
import { tacticsOf } from '../../domain/tags/techniques.js';
import { someTraffic, startService, storeWith } from '../support/service.js';
import { button, downloaded, explorerTests, figure, panel, rows, settled } from './support.js';

const service = await startService(t, await storeWith(t, someTraffic(1000)));
const { test, enter } = await explorerTests(t, service);

const items = async (path: string) => (await service.get(path)).data;
const sessionsOf = (item) => Number(item.numberAttacks) + Number(item.numberScans);
const pairs = (list, field: string) => list.map((item) => [item[field], sessionsOf(item)]);
const total = async (query: string) => (await service.get(`/sessions?limit=0&${query}`)).pagination.totalRecords;

test('tags, the funnel and the matrix agree with the API', async (t, page) => {
  await enter(page, '#/?protocol=ssh&more=technique');
  t.strictSame(await rows(page, 'Tags'), pairs(await items('/tags?top=10&protocol=ssh'), 'tag'));
  const funnel = new Map(await rows(page, 'Stages'));
  t.equal(funnel.get('Attacked'), await total('protocol=ssh&traffic-type=attack'));
  t.equal(funnel.get('Ran commands'), await total('protocol=ssh&session-stage=commands&session-stage=delivery'));

  const techniques = await items('/techniques?protocol=ssh');
  const cells = await page
    .locator('.technique')
    .evaluateAll((all) =>
      all.map((cell) => [cell.closest('div').firstChild, ...cell.children].map((part) => part.textContent).join('|')),
    );
  const expected = techniques.flatMap(({ technique, name, ...counts }) =>
    tacticsOf(technique).map((tactic) => [tactic, name, technique, sessionsOf(counts)].join('|')),
  );
  t.ok(expected.length > 5);
  t.strictSame(cells.sort(), expected.sort());
});

test('what rises and what is new are of the last week, or of the chosen range', async (t, page) => {
  await enter(page, '#/?tab=rising-src-ip&tab=new-src-ip');
  for (const range of ['start=2025-10-13&end=2025-10-19', 'start=2025-10-08&end=2025-10-09']) {
    const risers = await items(`/origin-ips?compare=previous&sort=-change&top=10&${range}`);
    t.strictSame(await rows(page, 'Rising'), pairs(risers, 'src_ip'));
    t.equal(await page.locator('.change').first().textContent(), `+${risers[0].change} `);
    t.strictSame(await rows(page, 'New'), pairs(await items(`/origin-ips?new=true&top=10&${range}`), 'src_ip'));
    await page.goto('#/?start=2025-10-08&end=2025-10-09&tab=rising-src-ip&tab=new-src-ip');
    await settled(page);
  }
});

test('a tag and a planted key have pages, and a session its tags', async (t, page) => {
  await enter(page, '#/?tab=planted-key');
  const [[tag], [key]] = await Promise.all([items('/tags'), items('/planted-keys')]);
  await panel(page, 'Planted keys').getByRole('link').first().click();
  await settled(page);
  t.equal(await figure(page, 'Sessions'), sessionsOf(key));
  t.match(await panel(page, 'About').textContent(), key.key_fingerprint);

  await page.goBack();
  await panel(page, 'Tags').getByRole('link').first().click();
  await settled(page);
  t.equal(await figure(page, 'Sessions'), sessionsOf(tag));
  t.match(await panel(page, 'About').textContent(), tag.description);
  await button(panel(page, 'Addresses'), 'more').click();
  await settled(page);
  t.strictSame(await rows(page, 'Addresses'), pairs(await items(`/origin-ips?tag=${tag.tag}&top=100`), 'src_ip'));

  await page.locator('td.time a').first().click();
  await t.resolves(button(page, `Filter by Tag: ${tag.tag}`).waitFor());
});

test("an address's page has those that act with it", async (t, page) => {
  const [{ src_ip }] = await items('/origin-ips?session-stage=delivery');
  const related = (await items(`/origin-ips/${src_ip}/related?top=12`)).map((item) => item.src_ip);
  await enter(page, `#/address/${src_ip}`);
  t.ok(related.length > 0);
  t.strictSame(await page.locator('.relatives li > a').allTextContents(), related);
  await button(page, 'CSV of Related addresses').click();
  t.strictSame(
    parse((await downloaded(page)).text, { from: 2 }).map(([address]) => address),
    related,
  );
});

test('each panel of the overview downloads as CSV', async (t, page) => {
  await enter(page);
  const offers = await button(page, /^CSV of /).all();
  t.equal(offers.length, (await page.locator('.panel').count()) - 1, 'the table has its export instead');
  for (const offer of offers) {
    await offer.click();
    const promised = /have ([\d,]+) /.exec(await page.locator('.promise b').textContent())?.[1];
    const { name, text } = await downloaded(page);
    const [heading, ...lines] = parse(text);
    t.ok(heading.includes('numberAttacks') && lines.length > 0, name);
    if (promised) t.equal(lines.length, Number(promised), name);
    await page.keyboard.press('Escape');
  }
});
