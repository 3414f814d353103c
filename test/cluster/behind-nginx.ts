import { eventually } from '../support/cli.js';
import { newClient } from './client.js';
import { BASE_PATH } from './cluster.js';

const SITE = 'https://site.invalid';
export const REFUSAL_HEADERS = {
  'content-type': /^application\/json/,
  'strict-transport-security': /max-age/,
  'content-security-policy': /default-src 'none'/,
  'x-content-type-options': /nosniff/,
};
const TYPES = { js: /javascript/, css: /^text\/css/, svg: /^image\/svg/, png: /^image\/png/ };

export async function refusalsOfNginx(t, cluster) {
  const client = newClient(cluster);
  const test = `${BASE_PATH}/test`;
  for (const [status, path, options] of [
    [400, `${BASE_PATH}/attempt-passwords/100%`],
    [400, `${BASE_PATH}/attempt-passwords/%00`],
    [404, '/elsewhere'],
    [404, '/.refusal'],
    [405, test, { method: 'TRACE' }],
    [413, test, { method: 'POST', headers: { 'content-length': '9999999' } }],
    [431, `${test}?${'x'.repeat(80_000)}`],
    [431, test, { headers: { long: 'x'.repeat(80_000) } }],
  ]) {
    const answer = await client.request(path, options);
    const allow = status === 405 ? 'GET, HEAD' : undefined;
    t.match(answer, { status, headers: REFUSAL_HEADERS }, path.slice(0, 60));
    t.match([JSON.parse(answer.text), answer.headers.allow], [{ status: 'error', message: /\w/ }, allow]);
  }
}

export async function pagesAndPaths(t, cluster) {
  const client = newClient(cluster);

  for (const start of ['', '/', '/docs', '/docs/']) {
    let url = new URL(BASE_PATH + start, SITE);
    let page = await client.request(url.pathname);
    if (page.headers.location) {
      url = new URL(page.headers.location, url);
      t.ok(url.href.startsWith(SITE + BASE_PATH), `${start} redirects within the site`);
      page = await client.request(url.pathname);
    }
    t.match(page, { status: 200, headers: { 'content-type': /^text\/html/, 'strict-transport-security': /max-age/ } });
    const files = [...page.text.matchAll(/(?:src|href)="([^"]+\.(js|css|svg|png))"/g)];
    t.ok(files.length >= 2, `the page at "${start}" names its files`);
    for (const [, link, extension] of files) {
      const file = new URL(link, url);
      const { status, headers } = await client.request(file.pathname);
      t.match([file.origin, status, headers['content-type']], [SITE, 200, TYPES[extension]], file.pathname);
    }
  }

  for (const path of ['/openapi.json', '/docs/json']) {
    t.strictSame(JSON.parse((await client.request(BASE_PATH + path)).text).servers, [{ url: BASE_PATH }], path);
  }

  const password = 'a/b c%';
  const detail = await client.get(`/attempt-passwords/${encodeURIComponent(password)}`);
  t.match(detail.text, JSON.stringify(password), 'an encoded slash reaches the server as it was sent');
  t.equal((await client.get(`/sessions?attempt-password=${'x'.repeat(60_000)}`)).status, 200, 'a long URL passes');
  t.equal((await client.get('/attempt-passwords?password=%00')).status, 200, 'and a NUL in the query');

  const line = (server) => server.stderr().includes(`"key":"researcher","client":"${client.address}"`);
  t.ok(await eventually(() => cluster.servers.some(line)), "the log has the key's name and the client's address");
}
