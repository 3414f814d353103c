// KILLS sets how many imports are killed; each gets a store of its own.
import { once } from 'node:events';
import { createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { generateTraffic, logLines } from '../../ingest/demo/traffic.js';
import { run, start } from '../support/cli.js';
import { importLogs } from '../support/log-lines.js';
import { createStore } from '../support/store.js';
import { t } from '../support/tap.js';

const KILLS = Number(process.env.KILLS ?? 2);
const SESSIONS = 400;

const logs = mkdtempSync(join(tmpdir(), 'unwanted-traffic-logs-'));
t.teardown(() => rmSync(logs, { recursive: true }));
// Long messages, which are not stored, give many batches of few events. A kill then often falls between two batches of
// one session.
const period = { start: new Date('2026-01-01'), end: new Date('2026-01-01T01:00:00Z') };
const events = [...generateTraffic({ seed: 5, sessions: SESSIONS, ...period })];
await pipeline(
  logLines(events.map((event) => ({ ...event, message: 'x'.repeat(20_000) }))),
  createWriteStream(join(logs, 'cowrie.json')),
);

/** A digest of each table of records and counts, without the ids and the division into batches. */
async function contentsOf(store) {
  const { sql } = await store.open();
  const digest = async (rows) =>
    (await sql`select count(*), md5(string_agg(row::text, '' order by row::text)) from (${rows}) r (row)`)[0];
  const withSession = (table: string) =>
    sql`select to_jsonb(r) - 'id' - 'session_id' || jsonb_build_object('of', s.session)
        from ${sql(table)} r join sessions s on s.id = r.session_id`;
  return {
    sessions: await digest(sql`select to_jsonb(s) - 'id' - 'change' - 'summary' - 'shared_facts' from sessions s`),
    attempts: await digest(withSession('attempts')),
    malware: await digest(withSession('malware')),
    facts: await digest(sql`select to_jsonb(f) - 'fact_set' || jsonb_build_object('of', s.session)
      from facts f join sessions s on f.fact_set = coalesce(s.shared_facts, s.id)`),
    counts: await digest(sql`select to_jsonb(t) from terms t where attacks + scans > 0`),
  };
}

/** `opened` resolves at the import's first output, the advice on locations, which comes once the store is open. */
function startImport(t, store) {
  const child = start(t, store.env, ['import', '--json', logs]);
  return Object.assign(child, { opened: Promise.race([once(child.stderr, 'data'), child.exited]) });
}

async function unmadeStore(t) {
  const store = await createStore(t, { migrated: false });
  rmSync(join(store.folder, 'database'), { recursive: true, force: true });
  return store;
}

let clean;
await t.test('a clean run', async (t) => {
  const store = await unmadeStore(t);
  const began = Date.now();
  const child = startImport(t, store);
  await child.opened;
  const opened = Date.now();
  const { newEvents, newSessions } = JSON.parse((await child.exited).stdout);
  clean = { newEvents, starting: opened - began, importing: Date.now() - opened, contents: await contentsOf(store) };
  t.strictSame([newSessions, Number(clean.contents.sessions.count)], [SESSIONS, SESSIONS]);
});

/**
 * A store whose import was killed part of the way through a phase. If the import ends before the kill, the estimate of
 * that phase's length is corrected.
 */
async function killedStore(t, percent: number, phase: 'starting' | 'importing') {
  for (;;) {
    const store = await (phase === 'starting' ? unmadeStore(t) : createStore(t));
    const child = startImport(t, store);
    if (phase === 'importing') await child.opened;
    const began = Date.now();
    await Promise.race([child.exited, sleep((clean[phase] * percent) / 100, undefined, { ref: false })]);
    const { signal, code, stderr } = await child.stop('SIGKILL');
    if (signal === 'SIGKILL') return store;
    if (code !== 0) throw new Error(stderr);
    clean[phase] = Date.now() - began;
  }
}

const moments = fc.sample(fc.noBias(fc.integer({ min: 10, max: 95 })), { seed: 9, numRuns: KILLS });
for (const [round, percent] of moments.entries()) {
  const firstStart = round % 4 === 1;
  await t.test(`killed ${percent}% into ${firstStart ? 'the very first start' : 'an import'}`, async (t) => {
    const store = await killedStore(t, percent, firstStart ? 'starting' : 'importing');
    const rest = await importLogs(store.env, [logs]);
    t.comment(`the next run added ${rest.newEvents} of ${clean.newEvents} events`);
    t.has(rest, { code: 0, skippedLines: 0 });
    t.strictSame(await contentsOf(store), clean.contents);
  });
}

await t.test('several importers at once store each event once', async (t) => {
  const store = await createStore(t);
  const results = await Promise.all([1, 2, 3].map(() => importLogs(store.env, [logs])));
  t.strictSame(
    results.map(({ code }) => code),
    [0, 0, 0],
  );
  t.strictSame(await contentsOf(store), clean.contents);
  t.equal((await run(store.env, ['check'])).code, 0);
});
