import axe from 'axe-core';
import t from 'tap';
import { importFiles } from '../support/captures.js';
import { someTraffic, startPlainService, storeWith } from '../support/service.js';
import { button, explorerTests, panel, settled } from './support.js';

const captures = new Map();
const database = await storeWith(t, someTraffic(300, captures));
await importFiles(database, Object.fromEntries(captures));
const service = await startPlainService(t, database, { generated: true });
const { test, enter, home } = await explorerTests(t, service);

const [{ malware_hash, sessions }] = (await service.get('/malware?limit=1')).data;
const [{ tag }] = (await service.get('/tags')).data;
const VIEWS = [
  '?protocol=ssh&!src-ip=192.0.2.1',
  `sessions?src-ip=${sessions.src_ip}`,
  `session/${sessions.session}`,
  `address/${sessions.src_ip}`,
  `file/${malware_hash}`,
  `tag/${tag}`,
  'sessions?start=-24h',
  'highlights',
  `session-report/${sessions.session}`,
];

async function passesAxe(t, page, name: string) {
  await page.evaluate(axe.source);
  // The dark theme differs from the light one only in its colours.
  const isDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const options = {
    resultTypes: ['violations'],
    preload: false,
    runOnly: isDark ? ['color-contrast', 'link-in-text-block'] : undefined,
  };
  const { violations } = await page.evaluate(`axe.run(${JSON.stringify(options)})`);
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const found = serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  t.strictSame(found, [], name);
}

const SCREENS = [
  ['light', 1440],
  ['dark', 1440],
  ['light', 390],
] as const;

for (const [colorScheme, width] of SCREENS) {
  test(
    `axe finds nothing serious: ${colorScheme}, ${width} pixels wide`,
    async (t, page) => {
      await page.goto(home);
      await page.getByLabel('API key').waitFor();
      await passesAxe(t, page, 'the key form');
      await enter(page);
      for (const view of VIEWS) {
        await page.goto(`#/${view}`);
        await settled(page);
        await passesAxe(t, page, view);
      }
      await page.goto(`#/${VIEWS[1]}`);
      for (const dialog of ['Export', 'Add filter', 'Custom', 'curl for Sessions']) {
        await button(page, dialog).click();
        await passesAxe(t, page, dialog);
        await page.keyboard.press('Escape');
      }
    },
    { colorScheme, viewport: { width, height: 900 } },
  );
}

test('the keyboard alone adds and removes a filter, and keeps its place', async (t, page) => {
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  async function tabTo(name: RegExp, key = 'Tab') {
    for (let presses = 0; presses < 20 && !name.test(await focused()); presses += 1) await page.keyboard.press(key);
    t.match(await focused(), name);
  }
  await enter(page);
  await tabTo(/Add filter$/);
  await page.keyboard.press('Enter');
  await page.locator('dialog input:focus').waitFor();
  await page.keyboard.type(' 0.0.0.0/0\n');
  await page.waitForURL(`${home}#/?src-ip=0.0.0.0%2F0`);
  await tabTo(/^Remove the filter/, 'Shift+Tab');
  await page.keyboard.press('Enter');
  t.equal(page.url(), `${home}#/`);
  t.match(await focused(), /Add filter$/);

  await tabTo(/^Skip to a panel$/, 'Shift+Tab');
  await page.keyboard.press('Enter');
  await page.locator('dialog :focus').waitFor();
  await tabTo(/^Usernames$/);
  await page.keyboard.press('Enter');
  await settled(page);
  await tabTo(/^root \d+$/);
  await page.keyboard.press('Enter');
  await page.waitForURL(`${home}#/?attempt-username=root`);
  await settled(page);
  t.match(await focused(), /^root \d+$/, 'the focus stays on the value');

  await page.goto('#/sessions?start=-24h');
  await button(panel(page, 'Sessions'), 'Show all time').press('Enter');
  await page.locator('td.time').first().waitFor();
  t.equal(await focused(), 'Sessions', 'or goes to the panel, when its button is gone');
});

test('the theme can be chosen, and stays', async (t, page) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await enter(page);
  const light = await background();
  await button(page, 'Use the dark theme').click();
  await page.reload();
  await button(page, 'Use the light theme').waitFor();
  t.not(await background(), light);
});
