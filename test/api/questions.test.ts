import assert from 'node:assert/strict';
import fc from 'fast-check';
import t from 'tap';
import { DIMENSIONS } from '../../domain/query/dimensions.js';
import { locate, logs } from '../model/logs.js';
import { ownerOf, select, selections } from '../model/questions.js';
import { startService } from '../model/service.js';
import { comparable, expectedSessions, groupBy } from '../model/sessions.js';

const seed = Number(process.env.TEST_SEED ?? 1);
const holds = (t, numRuns, ...parts) =>
  t.resolves(fc.assert(fc.asyncProperty(...parts), { seed, numRuns: numRuns * Number(process.env.TEST_SCALE ?? 1) }));

const service = await startService(t);
const [log] = fc.sample(logs({ sessions: 200 }), { seed, numRuns: 1 });
await service.import(log);

// The store chooses the ids, so the served records are the reference, once they have been seen to be right.
const expected = expectedSessions(log, locate);
const served = await service.sessions();
t.strictSame(comparable(served), comparable(expected));
const twins = groupBy(expected, (session) => comparable([session]));
const sessions = served.map((session) => ({ ...session, facts: twins.get(comparable([session])[0]).pop().facts }));

const { constantFrom: pick } = fc;
const dimensions = pick(
  ...DIMENSIONS.filter(
    ({ field }) => ownerOf(field) in { attempts: 0, malware: 0, ...sessions[0].facts } || field in sessions[0],
  ),
);
const byCodePoint = (a, b) => (typeof a === 'number' ? a - b : Buffer.compare(Buffer.from(a), Buffer.from(b)));
const iso = (time) => new Date(time).toISOString().replace('.000', '');
const size = (item) => Number(item.numberAttacks) + Number(item.numberScans);

function countsOf(matches, withMetrics) {
  const own = [...new Set(matches.map(({ session }) => session))];
  const times = own.map((session) => Date.parse(session.timestamp));
  const ofType = (type) => String(own.filter((session) => session.traffic_type === type).length);
  const counts = { numberAttacks: ofType('attack'), numberScans: ofType('scan') };
  if (!withMetrics) return counts;
  const numberIps = String(new Set(own.map((session) => session.src_ip).filter(Boolean)).size);
  const seen = own.length > 0 && { firstSeen: iso(Math.min(...times)), lastSeen: iso(Math.max(...times)) };
  return { ...counts, numberIps, numberRecords: String(matches.length), ...seen };
}

function itemsOf(field, selection, withMetrics) {
  const matches = select(sessions, ownerOf(field), selection).filter(
    ({ record }) => field !== 'commands' || record.commands,
  );
  return [...groupBy(matches, ({ record }) => [record[field]])]
    .map(([value, group]) => ({ group, item: { [field]: value, ...countsOf(group, withMetrics) } }))
    .sort((a, b) => size(b.item) - size(a.item) || byCodePoint(a.item[field], b.item[field]));
}

const metrics = (wanted) => wanted && { metrics: 'ips,records,seen' };

t.test('record lists give what an in-memory evaluation selects', (t) =>
  holds(t, 500, pick('sessions', 'attempts', 'malware'), selections, pick(0, 0, 3), async (list, selection, offset) => {
    const id = { sessions: 'session_id', attempts: 'attempt_id', malware: 'malware_id' }[list];
    const ids = select(sessions, list, selection)
      .map(({ record }) => record[id])
      .sort((a, b) => a - b);
    const { data, pagination } = await service.get(`/${list}`, { ...selection, offset, limit: 20 });
    assert.deepEqual(
      [pagination.totalRecords, data.map((record) => record[id])],
      [ids.length, ids.slice(offset, offset + 20)],
    );
  }),
);

t.test('sorted record lists are in that order, and then by id', (t) =>
  holds(
    t,
    40,
    pick('attempt_password', 'commands', 'src_ip', 'duration', 'timestamp', 'src_asn'),
    pick('', '-'),
    selections,
    async (field, sign, selection) => {
      const key = ({ session, record }) =>
        field === 'timestamp' ? Date.parse(session.timestamp) : (record[field] ?? session[field]);
      const sorted = select(sessions, 'attempts', selection).sort(
        (a, b) => (sign ? -1 : 1) * byCodePoint(key(a), key(b)) || a.record.attempt_id - b.record.attempt_id,
      );
      const { data } = await service.get('/attempts', { ...selection, sort: sign + field });
      assert.deepEqual(
        data.map((attempt) => attempt.attempt_id),
        sorted.slice(0, 50).map(({ record }) => record.attempt_id),
      );
    },
  ),
);

t.test('aggregates equal an in-memory count', (t) =>
  holds(
    t,
    500,
    dimensions,
    selections,
    fc.boolean(),
    pick(undefined, 2),
    async ({ name, field, parameter }, selection, withMetrics, top) => {
      // On these lists, the simple filter of that name is the list's own parameter.
      fc.pre(!(parameter in selection));
      const { data } = await service.get(`/${name}`, { ...selection, ...metrics(withMetrics), ...(top && { top }) });
      assert.deepEqual(
        data,
        itemsOf(field, selection, withMetrics)
          .slice(0, top)
          .map(({ item }) => item),
      );
    },
  ),
);

t.test('one value counts as many sessions as its filter selects', (t) =>
  holds(
    t,
    150,
    dimensions,
    selections,
    fc.nat(),
    fc.boolean(),
    async ({ name, field }, { start, end, filter }, place, withMetrics) => {
      const selection = { ...(start && { start }), ...(end && { end }), ...(filter && { filter }) };
      const all = itemsOf(field, {}, false);
      const value = all[place % all.length].item[field];
      fc.pre(String(value).length < 10_000);
      const matches = select(sessions, ownerOf(field), { ...selection, [field.replace('_', '-')]: [value] });
      const answer = await service.send(`/${name}/${encodeURIComponent(value)}`, {
        ...selection,
        ...metrics(withMetrics),
      });
      const item = { [field]: value, ...countsOf(matches, withMetrics) };
      assert.deepEqual([answer.statusCode, answer.json().data], matches.length > 0 ? [200, item] : [404, undefined]);
    },
  ),
);

function startOf(interval, timestamp) {
  const date = new Date(timestamp);
  date.setUTCMinutes(0, 0);
  if (interval !== 'hour') date.setUTCHours(0);
  if (interval === 'week') date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
  if (interval === 'month') date.setUTCDate(1);
  return date.getTime();
}

t.test('series equal an in-memory count', (t) =>
  holds(
    t,
    200,
    pick('hour', 'day', 'week', 'month'),
    fc.option(dimensions, { freq: 2 }),
    selections,
    fc.boolean(),
    async (interval, by, selection, withMetrics) => {
      const lines = by
        ? itemsOf(by.field, selection, false).slice(0, 3)
        : [{ group: select(sessions, 'sessions', selection) }];
      const starts = lines.flatMap(({ group }) => group.map(({ session }) => startOf(interval, session.timestamp)));
      const times = new Set();
      for (let time = Math.min(...starts); time <= Math.max(...starts); time += 3_600_000)
        times.add(startOf(interval, time));
      const items = [...times].flatMap((time) => {
        const then = (session) => startOf(interval, session.timestamp) === time;
        const numberSensors = String(new Set(sessions.filter(then).map((session) => session.sensor)).size);
        return lines.map(({ item, group }) => ({
          time: iso(time),
          ...(by && { [by.field]: item[by.field] }),
          ...countsOf(
            group.filter(({ session }) => then(session)),
            withMetrics,
          ),
          numberSensors,
        }));
      });
      const parameters = {
        interval,
        metrics: withMetrics ? 'ips,records,seen,sensors' : 'sensors',
        ...(by && { by: by.name, top: 3 }),
      };
      assert.deepEqual((await service.get('/timeseries', { ...selection, ...parameters })).data, items);
    },
  ),
);
