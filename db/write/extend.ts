// Adds new events to a long session without reading its earlier ones. The fold continues from the session's stored
// summary. Of its stored rows, only those are read that share a value with the new ones, since a session must count
// once for each value.
import { FIELDS } from '../../domain/query/fields.js';
import { MAX_DISTINCT_VALUES, type Cap } from '../../domain/session/caps.js';
import { DistinctFacts } from '../../domain/session/commands.js';
import type { StoredEvent } from '../../domain/session/event.js';
import type { Fact } from '../../domain/session/facts.js';
import { noteLeftOut, type Fold } from '../../domain/session/fold.js';
import { asHashedTest } from '../engine/planner.js';
import { textArray } from '../packed.js';
import { selectRows, type Row } from '../schema/tables.js';
import { CODES, isHashed, keyOf } from '../schema/terms.js';
import { loadTexts } from '../schema/texts.js';
import { nameOf, sql, type Run } from '../sql.js';
import { ATTEMPT_COLUMNS, MALWARE_COLUMNS } from './count-deltas.js';
import type { RowBuilder } from './row-builder.js';
import { loadFactSets, summaryOf, type StoredSession } from './stored-session.js';
import { loadTraitSets } from './traits.js';

/** A session's whole `commands`. Undefined if the store has lost that text. */
export async function loadCommands(run: Run, { commands }: Row<'sessions'>): Promise<string | undefined> {
  return isHashed(commands) ? (await loadTexts(run, [commands])).get(commands) : commands;
}

interface StoredFacts {
  /** How many facts the session has, by dimension code. */
  counts: Map<number, number>;
  has(fact: Fact): boolean;
}

/** How many facts a session has, and which of these are among them. */
async function findFacts(run: Run, id: number, facts: Fact[]): Promise<StoredFacts> {
  const keys = [...new Set(facts.map(([, value]) => keyOf(value)))];
  const isGiven = asHashedTest(sql`key in (select unnest(${textArray(keys)}))`);
  const rows =
    keys.length === 0
      ? []
      : await run<{ dimension: number; count: number; known: string[] }>(sql`
        select dimension, count(*)::int4, coalesce(json_agg(key) filter (where ${isGiven}), '[]') as known
        from facts where fact_set = ${id}::int8 group by dimension`);
  const known = new Map(rows.map((row) => [row.dimension, new Set(row.known)]));
  return {
    counts: new Map(rows.map((row) => [row.dimension, row.count])),
    has: ([field, value]) => known.get(CODES[field])?.has(keyOf(value)) ?? false,
  };
}

/**
 * Folds the new events onto the session's summary. Keeps only the facts that the session lacks and that fit under its
 * caps.
 */
async function foldOnto(
  run: Run,
  builder: RowBuilder,
  row: Row<'sessions'>,
  commands: string,
  events: StoredEvent[],
): Promise<Fold> {
  const folded = builder.fold(events, summaryOf(row));
  await builder.addSamples(run, [folded]);
  const { counts, has } = await findFacts(run, row.id, folded.facts);
  const added = folded.facts.filter((fact) => !has(fact));
  const valuesOf = (wanted: Fact[0]): Set<string> =>
    new Set(added.flatMap(([field, value]) => (field === wanted ? value : [])));
  const [fetched, downloaded] = [valuesOf('fetched_url'), valuesOf('download_url')];
  const mayOverflow = (counts.get(CODES.fetched_url) ?? 0) + fetched.size > MAX_DISTINCT_VALUES;
  // Only typed URLs count towards this cap, and stored facts do not say which were typed. Near the cap, they are
  // therefore read from the commands again.
  if (mayOverflow && [...fetched].some((url) => !downloaded.has(url))) {
    const exact = builder.fold(events, summaryOf(row), new DistinctFacts([commands]));
    await builder.addSamples(run, [exact]);
    return { ...exact, facts: exact.facts.filter((fact) => !has(fact)) };
  }
  folded.facts = added.filter(([field]) => {
    if (!FIELDS[field].isCapped) return true;
    const count = (counts.get(CODES[field]) ?? 0) + 1;
    counts.set(CODES[field], count);
    if (count > MAX_DISTINCT_VALUES) noteLeftOut(folded.summary, field as Cap);
    return count <= MAX_DISTINCT_VALUES;
  });
  return folded;
}

/** Finds which values of the added records the session has already, and loads one stored record for each. */
async function loadRepeated<Table extends 'attempts' | 'malware'>(
  run: Run,
  table: Table,
  added: Row<Table>[],
): Promise<Row<Table>[]> {
  if (added.length === 0) return [];
  const columns = (table === 'attempts' ? ATTEMPT_COLUMNS : MALWARE_COLUMNS).map(([column]) => column);
  // Feeds treat a file that was delivered differently from the same file that was not, so both are loaded.
  const alsoBy = table === 'malware' ? sql`, malware_delivered` : sql``;
  const firstIds = columns.map((column) => {
    const values = [...new Set(added.map((row) => row[column as keyof Row<Table>] as string | null))];
    const isGiven = asHashedTest(sql`${nameOf(column)} in (select unnest(${textArray(values)}))`);
    return sql`select min(id) from own where ${isGiven} group by ${nameOf(column)} ${alsoBy}`;
  });
  return run<Row<Table>>(sql`
    with own as (select * from ${nameOf(table)} where session_id = ${(added[0] as Row<'attempts'>).session_id}::int8)
    ${selectRows(table)} where id = any(array(${sql` union `.join(firstIds)}))`);
}

/**
 * Returns the session as it is before and after these events. The stored rows that the events do not touch are left out
 * of both, since only the difference between the two is written.
 */
export async function extendSession(
  run: Run,
  builder: RowBuilder,
  row: Row<'sessions'>,
  commands: string,
  events: StoredEvent[],
): Promise<Record<'before' | 'after', StoredSession>> {
  const folded = await foldOnto(run, builder, row, commands, events);
  const added = builder.build(row, folded, row.event_count + events.length, row, commands);
  // When a scan becomes an attack, the count of each of its facts moves from scans to attacks.
  const turns = added.row.traffic_type !== row.traffic_type;
  const [attempts, malware, facts, traitSets] = await Promise.all([
    loadRepeated(run, 'attempts', added.attempts),
    loadRepeated(run, 'malware', added.malware),
    turns ? loadFactSets(run, [row.id]).then((sets) => sets.get(row.id)!) : [],
    loadTraitSets(run, [row.traits!]),
  ]);
  return {
    before: { row, attempts, malware, facts, traits: traitSets.get(row.traits!)! },
    after: {
      ...added,
      attempts: attempts.concat(added.attempts),
      malware: malware.concat(added.malware),
      facts: added.facts.concat(facts),
    },
  };
}
