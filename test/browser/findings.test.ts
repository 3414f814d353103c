import { parse } from 'csv-parse/sync';
import t from 'tap';
import { someTraffic, startPlainService, storeWith } from '../support/service.js';
import { button, downloaded, explorerTests, figure, panel, rows, settled } from './support.js';

const service = await startPlainService(t, await storeWith(t, someTraffic(1000)));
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
  const cells = await page.locator('.technique').evaluateAll((all) =>
    all.map((cell) => {
      const parent = cell.parentElement.parentElement.closest('li')?.querySelector('.aside');
      return [cell.closest('div').firstChild, parent, ...cell.children].map((part) => part?.textContent).join('|');
    }),
  );
  const expected = techniques.flatMap(({ technique, name, tactics, ...counts }) =>
    tactics.map((tactic) => [tactic, /^.*(?=\.)/.exec(technique), name, technique, sessionsOf(counts)].join('|')),
  );
  t.ok(expected.length > 5);
  t.strictSame(cells.sort(), expected.sort(), 'a sub-technique is nested in its parent');
  const bruteForce = cells.find((cell) => cell.startsWith('Credential Access||Brute Force|T1110|'));
  t.equal(
    Number(bruteForce.split('|').at(-1)),
    await total('protocol=ssh&technique=T1110'),
    'each session counts once',
  );
});

test("the files of Stages and Rising have the panels' figures, and curl explains them", async (t, page) => {
  await enter(page, '#/?tab=rising-src-ip');
  async function saved(title: string) {
    await button(page, `curl for ${title}`).click();
    const explanation = await page.locator('.explanation').textContent();
    await page.keyboard.press('Escape');
    await button(page, `CSV of ${title}`).click();
    const lines = parse((await downloaded(page)).text, { columns: true }) as Record<string, string>[];
    await page.keyboard.press('Escape');
    return { explanation, lines };
  }
  const stages = await saved('Stages');
  t.strictSame(
    stages.lines.map(({ reached, sessions }) => [reached, Number(sessions)]),
    await rows(page, 'Stages'),
  );
  t.match(stages.explanation, '“Logged in” is logged-in + commands + delivery');

  const all = await items('/origin-ips?compare=previous&sort=-change&start=2025-10-13&end=2025-10-19');
  const risers = all.filter(({ change }) => change > 0);
  const rising = await saved('Rising');
  t.ok(risers.length > 10 && risers.length < all.length);
  t.strictSame(pairs(rising.lines, 'src_ip'), pairs(risers, 'src_ip'));
  t.match(rising.explanation, 'whose change is above 0');
});

test('under a filter, New says that its values are new to the selection', async (t, page) => {
  const basis = () => panel(page, 'New').locator('.basis').textContent();
  await enter(page);
  t.match(await basis(), 'against all time before');
  await page.goto('#/?protocol=telnet');
  await settled(page);
  t.match(await basis(), 'new to this selection');
  t.notMatch(await basis(), 'all time');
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
  t.equal(
    offers.length,
    (await page.locator('.panel').count()) - 2,
    'but for the table, with its export, and the highlights',
  );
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
