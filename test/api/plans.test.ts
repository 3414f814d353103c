// What makes the important queries quick is how little they read, so that is what these tests hold.
import t from 'tap';
import { listChanges } from '../../db/read/changes.js';
import { findItem, listItems } from '../../db/read/items.js';
import { findRecord, listRecords } from '../../db/read/records.js';
import { timeseries } from '../../db/read/series.js';
import { runOn, sql } from '../../db/sql.js';
import { EVERYTHING } from '../../domain/query/condition.js';
import { DIMENSION_FIELDS } from '../../domain/query/dimensions.js';
import { parseSelection } from '../../domain/query/selection.js';
import { generateTraffic, locateGenerated, logLines } from '../../ingest/demo/traffic.js';
import { importStream } from '../../ingest/import.js';
import { createStore } from '../support/store.js';

const SESSIONS = 12_000;
const database = await (await createStore(t)).open();
const traffic = generateTraffic({
  seed: 1,
  sessions: SESSIONS,
  start: new Date('2026-01-01'),
  end: new Date('2026-03-01'),
});
await importStream(database, logLines(traffic), { locate: locateGenerated });
await database.sql`vacuum`;
await database.sql.begin(async (sql) => {
  // A sample that holds every row gives the same plans in every run.
  await sql`set local default_statistics_target = 500`;
  await sql`analyze`;
});
const run = runOn(database.sql);

function addRows(read, node) {
  const table = node['Relation Name'];
  const rows =
    node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0) + (node['Rows Removed by Index Recheck'] ?? 0);
  if (table && node['Actual Loops'] > 0) read[table] = (read[table] ?? 0) + Math.round(rows * node['Actual Loops']);
  for (const child of node.Plans ?? []) addRows(read, child);
}

/** Fails if the work reads a table that has no limit here, or more rows than its limit. */
async function reads(t, limits, name, work) {
  const read = {};
  async function explaining(statement) {
    const [explained] = await run(sql`explain (analyze, format json) ${statement}`);
    addRows(read, explained['QUERY PLAN'][0].Plan);
    return run(statement);
  }
  const result = await work({ cheap: explaining, costly: (inner) => inner(explaining) });
  const excess = Object.entries(read).filter(([table, rows]) => rows > (limits[table] ?? 0));
  t.ok(Object.keys(read).length > 0 && excess.length === 0, name, { read, limits });
  return result;
}

const where = (parameters) => parseSelection(parameters, 0);
const page =
  (list, parameters, more = {}) =>
  (reader) =>
    listRecords(reader, { list, condition: where(parameters), include: [], limit: 50, offset: 0, ...more });
// In so small a store, the planner may read all the files instead of looking a few up.
const A_PAGE = { sessions: 150, attempts: 200, malware: 2000, terms: 150 };
const { records: all } = await page('sessions', {}, { limit: SESSIONS })({ costly: (work) => work(run) });

t.test('unfiltered aggregates read counts, and no records', async (t) => {
  for (const field of DIMENSION_FIELDS) {
    const examples = field === 'script_id' ? { sessions: 100 } : {};
    const query = { field, condition: EVERYTHING, metrics: [] };
    const [item] = await reads(t, { terms: 1500, ...examples }, `the top of ${field}`, (reader) =>
      listItems(reader, { ...query, top: 5 }),
    );
    if (field === 'commands') continue;
    await reads(t, { terms: 3, ...examples }, `one ${field}`, (reader) =>
      findItem(reader, { ...query, value: item[field] }),
    );
  }
  const substring = { field: 'commands', value: 'authorized_keys', condition: EVERYTHING, metrics: [] };
  await reads(t, { terms: 500 }, 'a substring of commands', (reader) => findItem(reader, substring));
});

t.test('a time range reads records only for the parts of days at its ends', async (t) => {
  const query = { condition: where({ start: '2026-01-10T12:00:00Z', end: '2026-02-09T12:00:00Z' }), metrics: [] };
  const limits = { sessions: 600, daily_counts: 3000, terms: 250 };
  await reads(t, limits, 'countries', (reader) => listItems(reader, { ...query, field: 'src_country' }));
  await reads(t, limits, 'a daily series', (reader) => timeseries(reader, { ...query, interval: 'day' }));
});

t.test('a first page and its total read little more than the page', async (t) => {
  const rare = all.findLast((session) => session.attempts.length > 0);
  for (const list of ['sessions', 'attempts']) {
    await reads(t, A_PAGE, list, page(list, {}));
    await reads(t, A_PAGE, `the last ${list} by cursor`, page(list, {}, { after: SESSIONS - 50, total: SESSIONS }));
    await reads(t, A_PAGE, `${list} of a common protocol`, page(list, { protocol: 'ssh' }));
    for (const field of ['session', 'src_port', 'timestamp']) {
      await reads(t, A_PAGE, `${list} of one ${field}`, page(list, { [field.replace('_', '-')]: rare[field] }));
    }
  }
  await t.resolves(page('sessions', { session: rare.session })({ cheap: run }), 'a plain filter is no costly work');
  await reads(t, A_PAGE, 'one session', (reader) => findRecord(reader, 'sessions', rare.session, []));
  await reads(t, A_PAGE, 'changes', (reader) => listChanges(reader, { after: 6000, limit: 50, include: [] }));
});

t.test('every way to a page finds the same records', async (t) => {
  const reader = { cheap: run, costly: (work) => work(run) };
  const late = (session) => Date.parse(session.timestamp) >= Date.parse('2026-02-01');
  const root = (attempt) => attempt.attempt_username === 'root';
  for (const [parameters, keeps, keepsAttempt = () => true] of [
    [{ start: '2026-02-01' }, late],
    [{ start: '2026-02-01', end: '2026-04-01' }, late],
    [{ commands: 'uname' }, (session) => session.commands.includes('uname')],
    [{ protocol: 'telnet' }, (session) => session.protocol === 'telnet'],
    [{ sensor: all[0].sensor }, (session) => session.sensor === all[0].sensor],
    [{ 'src-ip': all[0].src_ip }, (session) => session.src_ip === all[0].src_ip],
    [{ 'attempt-username': 'root' }, (session) => session.attempts.some(root), root],
    [{ 'malware-type': 'upload' }, (session) => session.malware.some((file) => file.malware_type === 'upload')],
  ]) {
    const kept = all.filter(keeps);
    const attempts = kept.flatMap((session) => session.attempts.filter(keepsAttempt).map((one) => one.attempt_id));
    for (const [list, ids] of Object.entries({
      sessions: kept.map((one) => one.session_id),
      attempts: attempts.sort((a, b) => a - b),
    })) {
      for (const offset of [0, 900, Math.max(ids.length - 20, 0)]) {
        for (const more of [{ offset }, { after: ids[offset - 1] ?? 0, total: ids.length }]) {
          if (offset > ids.length) continue;
          const { records, total } = await page(list, parameters, more)(reader);
          const found = records.map((record) => record.attempt_id ?? record.session_id);
          t.strictSame(
            [total, found],
            [ids.length, ids.slice(offset, offset + 50)],
            JSON.stringify([list, parameters, more]),
          );
        }
      }
    }
  }
});
