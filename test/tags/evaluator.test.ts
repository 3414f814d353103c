// Rules are evaluated in memory, and filters in SQL: the same condition must select the same sessions.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import t from 'tap';
import { republish } from '../../db/admin/republish.js';
import { saveTagRules } from '../../db/admin/tag-rules.js';
import { withinAny } from '../../domain/tags/ranges.js';
import { rangeMatcher, normalizeRange } from '../../domain/address.js';
import { locate, logs } from '../model/logs.js';
import { filters } from '../model/questions.js';
import { startService } from '../model/service.js';

const seed = Number(process.env.TEST_SEED ?? 1);

t.test('a rule tags the sessions that its filter selects, whether they were stored before it or after', async (t) => {
  const service = await startService(t);
  const [log] = fc.sample(logs({ sessions: 100, longSessions: 3 }), { seed, numRuns: 1 });
  const rules = fc
    .sample(
      filters(2, ['tag', 'technique']).filter((when) => JSON.stringify(when).length < 20_000),
      { seed, numRuns: 250, unbiased: true },
    )
    .map((when, number) => ({
      tag: `rule-${number}`,
      kind: 'behaviour',
      description: 'Random.',
      techniques: [],
      when,
    }));

  await service.import(log.slice(0, log.length / 2));
  await saveTagRules(service.database, rules);
  await republish(service.database, locate);
  // In pieces, so that long sessions are extended.
  for (let from = Math.floor(log.length / 2); from < log.length; from += 70)
    await service.import(log.slice(from, from + 70));

  const sessions = await service.sessions({ include: 'tag' });
  const idsOf = (some) => some.map((session) => session.session_id);
  let telling = 0;
  for (const { tag, when } of rules) {
    const selected = idsOf(await service.sessions({ filter: when }));
    assert.deepEqual([when, idsOf(sessions.filter((session) => session.tag.includes(tag)))], [when, selected]);
    if (selected.length > 0 && selected.length < sessions.length) telling += 1;
  }
  t.ok(telling > rules.length / 3, `${telling} of the rules select some sessions, and not all`);
});

t.test('a sorted list of ranges finds what trying each one finds', async (t) => {
  const byte = fc.constantFrom(0, 1, 127, 128, 255);
  const address = fc.oneof(
    fc.tuple(byte, byte, byte, byte).map((bytes) => bytes.join('.')),
    fc.tuple(byte, byte).map(([a, b]) => `${a + 1}:${b + 1}::1`),
  );
  const range = fc.tuple(address, fc.nat(32)).map((parts) => normalizeRange(parts.join('/')));
  const property = fc.property(
    fc.array(range),
    address,
    (ranges, one) => withinAny(ranges)(one) === rangeMatcher(ranges)(one),
  );
  t.doesNotThrow(() => fc.assert(property, { seed, numRuns: 1000 }));
});
