import fc from 'fast-check';
import { FIELD_NAMES } from '../../domain/query/fields.js';
import { EXAMPLE_SESSION, readContract } from '../support/contract.js';
import { startPlainService, storeWith } from '../support/service.js';
import { t } from '../support/tap.js';

const REQUESTS = 8000 * Number(process.env.TEST_SCALE ?? 1);
const AT_ONCE = 4;
const PATIENCE_MS = 120_000;

const { send, get } = await startPlainService(t, await storeWith(t, EXAMPLE_SESSION));
const { operations, resolve } = readContract(await get('/openapi.json'));

const NUMBERS = [
  '-1',
  '0',
  '1.5',
  '1e3',
  '1e999',
  '1e-400',
  '0x10',
  'NaN',
  '65536',
  '4294967296',
  '9007199254740991',
  '9'.repeat(400),
];
const TIMES = ['0000-01-01', '9999-12-31T23:59:59-23:59', '2025-02-30', '-999999999w', '-0s', '2025-10-24T24:00:00Z'];
const ADDRESSES = ['::', '::/0', '0.0.0.0/0', '1.2.3.4/33', '::ffff:1.2.3.4/90', 'fe80::1%eth0', '1.2.3', '01.2.3.4'];
const TEXTS = [
  '',
  ' ',
  '\0',
  '\\',
  '%',
  '_',
  "'; drop table sessions; --",
  '||',
  '{',
  '[]',
  'null',
  '__proto__',
  'é'.repeat(3000),
];
const edge = fc.constantFrom(...NUMBERS, ...TIMES, ...ADDRESSES, ...TEXTS);
const badEscape = fc.constantFrom(
  '%',
  '%2',
  '%zz',
  '%c0%80',
  '%ed%a0%80',
  '%ff',
  '%25%',
  '\xe9',
  '#',
  ';',
  '..',
  '%2e',
  '//',
);

const operand = fc.oneof(
  edge,
  edge.map(Number),
  fc.array(edge, { maxLength: 3 }),
  fc.jsonValue({ maxDepth: 1 }),
  fc.constant('\ud800'),
);
const OPERATORS = [
  '$eq',
  '$ne',
  '$in',
  '$nin',
  '$lt',
  '$gte',
  '$between',
  '$instr',
  '$ninstr',
  '$like',
  '$cidr',
  '$not',
  '$x',
];
const few = { minKeys: 1, maxKeys: 2 };
const tests = fc.dictionary(
  fc.constantFrom(...FIELD_NAMES),
  fc.oneof(operand, fc.dictionary(fc.constantFrom(...OPERATORS), operand, few)),
  few,
);
const filter = fc
  .oneof(
    tests,
    fc.record({ $not: tests }),
    fc.record({ $or: fc.array(tests, { maxLength: 2 }) }),
    fc.jsonValue({ maxDepth: 2 }),
  )
  .map((value) => JSON.stringify(value));

/** Values for a parameter. Most are wrong, but enough are valid that requests also reach the later checks. */
function valueFor({ name, schema }) {
  const own = resolve(resolve(schema).items ?? schema);
  const plausible = name === 'filter' ? filter : own.enum ? fc.constantFrom(...own.enum) : edge;
  return fc.oneof(
    fc.oneof(plausible, plausible, edge, fc.string({ unit: 'binary', maxLength: 8 })).map(encodeURIComponent),
    plausible.map(encodeURIComponent),
    badEscape,
  );
}

function requestsFor({ path, parameters }) {
  const pairs = parameters
    .filter((parameter) => parameter.in === 'query')
    .map((one) => ({
      weight: one.name === 'filter' ? 10 : 1,
      arbitrary: valueFor(one).map((value) => `${one.name}=${value}`),
    }));
  const stray = fc.oneof(badEscape, edge.map(encodeURIComponent), fc.constantFrom('=', 'limit', 'limit[]=1'));
  const segment = parameters.find((parameter) => parameter.in === 'path');
  const rarely = (value, usual) =>
    fc.oneof({ weight: 1, arbitrary: value }, { weight: 30, arbitrary: fc.constant(usual) });
  const junk = fc.string({ maxLength: 12 });
  return fc.record({
    path: segment ? valueFor(segment).map((value) => path.replace(/\{\w+\}/, () => value)) : fc.constant(path),
    suffix: rarely(
      badEscape.map((text) => `/${text}`),
      '',
    ),
    query: fc.array(fc.oneof(...pairs, { weight: 1, arbitrary: stray }), { minLength: 1, maxLength: 4 }),
    method: rarely(fc.constantFrom('POST', 'DELETE', 'OPTIONS', 'PURGE', 'NONSENSE'), 'GET'),
    headers: rarely(
      fc.dictionary(
        fc.constantFrom('accept', 'x-api-key', 'authorization', 'accept-encoding', 'content-type', 'range', 'host'),
        junk,
        few,
      ),
      {},
    ),
  });
}

t.test(`${REQUESTS} malformed requests get no 500, no hang, and nothing outside the envelope`, async (t) => {
  const requests = fc.sample(fc.oneof(...operations.map(requestsFor)), { seed: 2024, numRuns: REQUESTS }).values();
  const statuses = new Map<number, number>();
  const wrong = [];

  async function work() {
    for (const { path, suffix, query, ...sending } of requests) {
      const url = `${path}${suffix}?${query.join('&')}`;
      const hang = setTimeout(() => t.bailout(`No answer to ${url}`), PATIENCE_MS);
      const { status, body, headers } = await send(url, sending).finally(() => clearTimeout(hang));
      statuses.set(status, (statuses.get(status) ?? 0) + 1);
      const isRight =
        status === 200
          ? /^\/(exports|feeds)\/|\/report$/.test(path) ||
            headers['content-encoding'] ||
            /^text\/csv/.test(headers['content-type']) ||
            body.status === 'success'
          : status < 500 && body?.status === 'error' && body.message.length > 0 && Object.keys(body).length === 2;
      if (!isRight) wrong.push(`${status} ${sending.method} ${url.slice(0, 300)}`);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));

  t.strictSame(wrong.slice(0, 10), []);
  t.equal(
    [...statuses.values()].reduce((sum, count) => sum + count),
    REQUESTS,
  );
  for (const status of [200, 400, 401, 404, 405, 406])
    t.ok(statuses.get(status) > 20, `${statuses.get(status)} were a ${status}`);
});
