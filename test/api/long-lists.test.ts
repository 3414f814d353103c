// Complete lists are fetched in batches of 4,000 items, so these are one short of two batches, just two, and one more.
import t from 'tap';
import { failedLogin, importEvents, sessionEvents, startService, storeWith } from '../support/service.js';

const AWKWARD = ['', '"\\', '\u2028😀', '\x01', 'null', 'long'.repeat(100), 'p5'.padEnd(2 ** 20)];
const passwords = [...AWKWARD, ...Array.from({ length: 8001 - AWKWARD.length }, (_, number) => `p${number}`)];
const byCodePoint = (a: string, b: string) => Buffer.compare(Buffer.from(a), Buffer.from(b));

const database = await storeWith(t, sessionEvents('first', passwords.slice(0, 7998).map(failedLogin)));
const { get } = await startService(t, database);

for (const length of [7999, 8000, 8001]) {
  await t.test(`a list of ${length} items is whole, and in order`, async (t) => {
    await importEvents(database, sessionEvents(`upto${length}`, [failedLogin(passwords[length - 1])]));
    const items = passwords
      .slice(0, length)
      .sort(byCodePoint)
      .map((attempt_password) => ({ attempt_password, numberAttacks: '1', numberScans: '0' }));
    const listed = async (query: string) => JSON.stringify((await get(`/attempt-passwords${query}`)).data);
    t.equal(await listed(''), JSON.stringify(items));
    t.equal(await listed('?top=4500'), JSON.stringify(items.slice(0, 4500)));
    const counted = items.map((item) => ({ ...item, numberRecords: '1' }));
    t.equal(await listed('?attempt-username=root&metrics=records'), JSON.stringify(counted));
  });
}
