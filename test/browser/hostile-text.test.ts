import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import t from 'tap';
import { command, failedLogin, sessionEvents, startPlainService, storeWith } from '../support/service.js';
import { button, explorerTests, figure, HOST, panel, rows, settled } from './support.js';

const MARKUP = '<img src=x onerror=alert(1)><script>alert(2)</script>';
const SHELL = `'; echo $(echo ran) \`echo ran\` "!!" \\ & [a-z]{1,2} %41 + #?`;
const URL = 'http://payload.example/x.sh';
const LONG = `100%_\\${'é'.repeat(40_000)}`;

/** Each password, and how it is shown. */
const PASSWORDS = new Map([
  [MARKUP, MARKUP],
  [SHELL, SHELL],
  [URL, URL],
  ['', 'empty'],
  [' padded ', '\\x20padded\\x20'],
  ['\x1b[2J\r\nfake\u202egpj.exe\u200b\u2066\u{e0041}', '\\x1b[2J\\r\\nfake\\u202egpj.exe\\u200b\\u2066\\u{e0041}'],
  ['__proto__', '__proto__'],
  [LONG, `${LONG.slice(0, 300)}…`],
]);

const everything = [...PASSWORDS.keys()].join();
const events = [...PASSWORDS.keys()].flatMap((text, place) =>
  sessionEvents(`a${place}`, [
    { eventid: 'cowrie.client.version', version: text },
    { ...failedLogin(text), username: text },
    command(everything),
    { eventid: 'cowrie.session.file_download', url: `${URL}?${MARKUP}`, shasum: 'ab'.repeat(32), destfile: text },
    { eventid: `cowrie.${MARKUP}\u202e`, [`\u202e${MARKUP}`]: { nested: text } },
  ]),
);
const service = await startPlainService(t, await storeWith(t, events));
const { test, enter } = await explorerTests(t, service);

async function holdsOnlyText(t, page) {
  const found = await page.evaluate(() => ({
    elements: document.body.querySelectorAll('img, script, iframe').length,
    links: [...document.links]
      .filter(
        (link) =>
          !/^https:\/\/(www\.virustotal\.com\/gui\/file|bazaar\.abuse\.ch\/sample)\/[\da-f]{64}\/?$/.test(link.href),
      )
      .filter((link) => link.host !== location.host || /payload/.test(link.text)).length,
    unseen: /[\p{Cc}\p{Cf}]/u.exec(document.querySelector('main').outerHTML + document.title)?.[0],
    overflow: document.documentElement.scrollWidth - innerWidth,
  }));
  t.same(found, { elements: 0, links: 0, unseen: undefined, overflow: 0 }, page.url().slice(0, 80));
}

for (const width of [1440, 360]) {
  test(
    `stored text is only text, in every view, ${width} pixels wide`,
    async (t, page) => {
      await enter(page);
      const shown = (await rows(page, 'Passwords')).map(([name]) => name);
      t.strictSame(shown.sort(), [...PASSWORDS.values()].sort());
      await button(page, 'Download URLs').click();
      const [{ script_id }] = (await service.get('/scripts')).data;
      const profiles = ['address/203.0.113.7', `file/${'ab'.repeat(32)}`, `script/${script_id}`];
      for (const view of ['', 'sessions', `?script-id=${script_id}`, ...profiles, 'session/a5']) {
        await page.goto(`#/${view}`);
        await settled(page);
        await holdsOnlyText(t, page);
      }
      await button(page, /more characters$/).click();
      for (const clock of await page.locator('.clock').all()) await clock.click();
      t.match(await page.locator('.terminal').textContent(), [...PASSWORDS.values()].slice(0, 3).join());
      await holdsOnlyText(t, page);
      await page.goto(`#/session/${encodeURIComponent(`\u202e${MARKUP}`)}`);
      await settled(page);
      await holdsOnlyText(t, page);
    },
    { viewport: { width, height: 900 } },
  );
}

test('any value filters, and its curl line asks just what the panel did', async (t, page) => {
  await enter(page);
  const shown = await rows(page, 'Passwords');
  for (const [password, name] of PASSWORDS) {
    const place = shown.findIndex(([text]) => text === name);
    await panel(page, 'Passwords').locator('.value').nth(place).click();
    await settled(page);
    t.equal(await figure(page, 'Sessions'), 1, name.slice(0, 40));
    t.equal(await page.locator('.chip .name').textContent(), name);
    await holdsOnlyText(t, page);

    await button(page, 'curl for Passwords').click();
    const line = await page.locator('dialog pre').textContent();
    t.notMatch(await page.content(), service.key);
    const env = { PATH: process.env.PATH, KEY: service.key };
    const { stdout } = await promisify(execFile)('sh', ['-c', line.replace(HOST, '127.0.0.1')], { env });
    t.strictSame(JSON.parse(stdout).data, [{ attempt_password: password, numberAttacks: '1', numberScans: '0' }]);
    await page.keyboard.press('Escape');
    await page.goBack();
    await settled(page);
  }
});
