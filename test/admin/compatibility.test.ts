// Every later release must pass these as they are.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATIONS } from '../../db/schema/migrations/index.js';
import { restore } from '../../db/admin/restore.js';
import { checkCounts } from '../../db/admin/check.js';
import { finishWork } from '../../db/admin/unfinished.js';
import { locateGenerated } from '../../ingest/demo/traffic.js';
import { readCast } from '../support/captures.js';
import { ATTACK, checksum, FIXTURE_EVENTS, FIXTURE_KEY, FIXTURES, HASH, LONG_COMMAND } from '../support/fixtures.js';
import { failedLogin, importEvents, sessionEvents, startService } from '../support/service.js';
import { createStore } from '../support/store.js';
import { t } from '../support/tap.js';

const read = (name: string) => readFileSync(join(FIXTURES, name), 'utf8').trim();
const named = (suffix: string) => readdirSync(FIXTURES).filter((name) => name.endsWith(suffix));

t.test('a released migration never changes, and a new one is pinned by `npm run fixtures`', async (t) => {
  const pins = named('.sha256').map((_, index) => read(`migration-${index + 1}.sha256`));
  t.same(MIGRATIONS.map(checksum), pins);
  t.ok(named('.backup').includes('schema-1.backup'));
});

for (const name of named('.backup')) {
  t.test(`${name} is restored, answers as it did, and takes more events`, async (t) => {
    const database = await (await createStore(t, { migrated: false })).open();
    t.same(await restore(database, join(FIXTURES, name)), { sessions: 3 });
    const { get, send } = await startService(t, database, { columns: false });
    t.equal((await send('/test', { headers: { 'x-api-key': FIXTURE_KEY } })).status, 200, 'its key works');

    const published = { sensor: 'published', dst_ip: '192.0.2.77' };
    t.hasStrict((await get('/sessions')).data, [
      {
        ...published,
        session_id: 1,
        session: 'aaaaaaaa',
        timestamp: 'Fri, 24 Oct 2025 02:51:30 GMT',
        commands: `wget http://example.com/x\n${LONG_COMMAND.replace('198.51.100.99', '192.0.2.77')}`,
        attempts: [
          { attempt_id: 1, attempt_login: 'false', attempt_credentials: 'root||null' },
          { attempt_id: 2, attempt_login: 'true', attempt_credentials: 'ädmin||a\\x00"\\\n😀' },
        ],
        malware: [{ malware_id: 1, malware_hash: HASH, malware_site: 'http://example.com' }],
      },
      { ...published, session_id: 2, session: 'aaaaaaaa02' },
      { ...published, session_id: 3, src_ip: '2001:db8::1', traffic_type: 'scan', duration: 0.1 + 0.2 },
    ]);
    t.has((await get('/sensors/published')).data, { numberAttacks: '2', numberScans: '1' });
    t.has((await get('/commands/wget')).data, { numberAttacks: '1' });
    t.equal((await get('/sessions/aaaaaaaa02/events')).pagination.totalRecords, 251);

    const changes = `/changes?since=${encodeURIComponent(read(name.replace('.backup', '.token')))}`;
    t.same((await get(changes)).data, [], 'its change token holds');
    t.has(await importEvents(database, FIXTURE_EVENTS), { newEvents: 0 });

    // /changes reports each session that the upgrade changes, so a new token is taken after it.
    await finishWork(database, locateGenerated);
    const caughtUp = `/changes?since=${encodeURIComponent((await get(changes)).pagination.nextCursor)}`;
    await importEvents(database, sessionEvents('aaaaaaaa', [...ATTACK, failedLogin('later')]));
    const { data: changed } = await get(caughtUp);
    t.same(
      changed.map(({ session_id, attempts }) => [session_id, attempts.map(({ attempt_id }) => attempt_id)]),
      [[1, [1, 2, 3]]],
    );
    if (Number(/\d+/.exec(name)) >= 4) {
      t.has((await get(`/malware-hashes/${HASH}/sample`)).data, { kind: 'script', urls: ['http://example.com/y'] });
      t.has(readCast((await send('/sessions/bbbbbbbb/recording')).text), { output: '$ \x1b[1mé\r\n', markers: [] });
    }
    t.has(await checkCounts(database, { repair: false }), { differences: 0 });
  });
}
