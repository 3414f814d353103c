import { isDeepStrictEqual } from 'node:util';
import type { StoredEvent } from '../../domain/session/event.js';
import { textArray } from '../packed.js';
import { EVENTS_A_PACK, pack, Payloads } from '../schema/packing.js';
import { asHashedTest } from '../engine/planner.js';
import { insertRows, type Row } from '../schema/tables.js';
import { isHashed } from '../schema/terms.js';
import { deleteReleasedTexts, releaseTexts } from '../schema/texts.js';
import { sql, type Fragment, type Run } from '../sql.js';
import { addCounts, CountDeltas } from './count-deltas.js';
import { inSet, SharedFacts } from './fact-sets.js';
import { FeedChanges } from './feed-days.js';
import { LongTexts } from './long-texts.js';
import type { StoredSession } from './stored-session.js';
import { SuspectedAddresses } from './suspected-addresses.js';
import { TraitSets } from './traits.js';
import { noteDeleted, type StoreState } from './transaction.js';

type Part = 'attempts' | 'malware' | 'facts';
type RowsByTable = { [Table in Part | 'sessions']: Row<Table>[] };

const noRows = (): RowsByTable => ({ sessions: [], attempts: [], malware: [], facts: [] });

/** The rows among `rows` that `others` lacks. */
function missingFrom<Rows extends object>(others: Rows[] | undefined, rows: Rows[]): Rows[] {
  if (!others?.length) return rows;
  const signature = (row: Rows): string => Object.values(row).join('\0');
  const present = new Set(others.map(signature));
  return rows.filter((row) => !present.has(signature(row)));
}

const sharesFacts = ({ row }: StoredSession): boolean => row.shared_facts !== null;

/** Collects a session's own row, and those of its other rows that `other`, another version of it, lacks. */
function collect(into: RowsByTable, session: StoredSession, other: StoredSession | undefined): void {
  into.sessions.push(session.row);
  for (const row of missingFrom(other?.attempts, session.attempts)) into.attempts.push(row);
  for (const row of missingFrom(other?.malware, session.malware)) into.malware.push(row);
  if (sharesFacts(session)) return;
  const kept = other && !sharesFacts(other) ? other.facts : undefined;
  for (const row of inSet(session.row.id, missingFrom(kept, session.facts))) into.facts.push(row);
}

/**
 * Collects changes to sessions, and writes them in a fixed number of statements. Only the rows that differ are written,
 * and the stored counts change with them.
 */
export class PendingWrites {
  readonly texts = new LongTexts();
  readonly traitSets = new TraitSets(this.texts.keyOf);
  readonly suspects = new SuspectedAddresses();
  readonly #state: StoreState;
  readonly #counted: [session: StoredSession, sign: 1 | -1][] = [];
  readonly #feeds = new FeedChanges();
  readonly #payloads = new Payloads();
  readonly #added = noRows();
  readonly #removed = noRows();
  readonly #repacked: { id: number; firstPart: number; events: readonly StoredEvent[] }[] = [];
  readonly #cutPacks: { id: number; firstPart: number; untilPart?: number }[] = [];
  readonly #sharedFacts: SharedFacts;

  constructor(state: StoreState) {
    this.#state = state;
    this.#sharedFacts = new SharedFacts(state);
  }

  get size(): number {
    return Math.max(this.#added.sessions.length, this.#removed.sessions.length);
  }

  put(before: StoredSession | undefined, after: StoredSession): void {
    this.#feeds.note(before, after);
    this.suspects.noteSession(before, after);
    if (before) this.#remove(before, after);
    after.row.change = this.#state.last_change += 1;
    this.#counted.push([after, 1]);
    collect(this.#added, after, before);
    if (sharesFacts(after)) this.#sharedFacts.take(after.row, after.facts);
  }

  putIfDifferent(before: StoredSession, after: StoredSession): void {
    const isSame = (part: Part): boolean =>
      before[part].length === after[part].length && missingFrom<object>(before[part], after[part]).length === 0;
    const { change, shared_facts } = before.row;
    const isSameRow =
      sharesFacts(before) === sharesFacts(after) &&
      isDeepStrictEqual({ ...before.row }, { ...after.row, change, shared_facts });
    const lacksTraits = before.traits.length !== after.traits.length;
    if (!isSameRow || lacksTraits || !isSame('attempts') || !isSame('malware') || !isSame('facts'))
      this.put(before, after);
    else this.suspects.noteSession(undefined, after);
  }

  /** Stores a session's events. They replace its packs from `replacedFromPart` up to, but without, `untilPart`. */
  putEvents(id: number, events: readonly StoredEvent[], replacedFromPart?: number, untilPart?: number): void {
    if (replacedFromPart !== undefined) this.#cutPacks.push({ id, firstPart: replacedFromPart, untilPart });
    this.#repacked.push({ id, firstPart: replacedFromPart ?? 0, events });
  }

  delete(session: StoredSession): void {
    this.#feeds.note(session, undefined);
    this.suspects.noteSession(session, undefined);
    noteDeleted(this.#state, session.row.id);
    this.#remove(session, undefined);
    this.#cutPacks.push({ id: session.row.id, firstPart: 0 });
  }

  #remove(before: StoredSession, after: StoredSession | undefined): void {
    this.#counted.push([before, -1]);
    collect(this.#removed, before, after);
    if (sharesFacts(before)) this.#sharedFacts.leave(before.row.shared_facts!);
  }

  *#deletions(): Iterable<Fragment> {
    for (const table of ['sessions', 'attempts', 'malware'] as const) {
      const ids = this.#removed[table].map((row) => row.id);
      if (ids.length > 0) yield sql`delete from ${sql(table)} where id = any(${ids}::int8[])`;
    }
    const { facts } = this.#removed;
    if (facts.length > 0) {
      const ids = facts.map((fact) => fact.fact_set);
      const isRemoved = asHashedTest(sql`(fact_set, dimension, key) in (select * from unnest(
        ${ids}::int8[], ${facts.map((fact) => fact.dimension)}::int2[], ${textArray(facts.map((fact) => fact.key))}))`);
      yield sql`delete from facts where fact_set = any(${[...new Set(ids)]}::int8[]) and ${isRemoved}`;
    }
    if (this.#cutPacks.length > 0) {
      const [ids, parts] = [this.#cutPacks.map((cut) => cut.id), this.#cutPacks.map((cut) => cut.firstPart)];
      const ends = this.#cutPacks.map((cut) => cut.untilPart ?? 2 ** 31 - 1);
      yield sql`delete from packs using unnest(${ids}::int8[], ${parts}::int4[], ${ends}::int4[]) as cut (id, part, until)
        where packs.session_id = cut.id and packs.part >= cut.part and packs.part < cut.until`;
    }
  }

  #packs(): Row<'packs'>[] {
    const rows: Row<'packs'>[] = [];
    for (const { id, firstPart, events } of this.#repacked) {
      for (let from = 0; from < events.length; from += EVENTS_A_PACK) {
        const { last_time, payloads, events: text } = pack(events.slice(from, from + EVENTS_A_PACK), this.#payloads);
        rows.push({ session_id: id, part: firstPart + from / EVENTS_A_PACK, last_time, payloads, events: text });
      }
    }
    return rows;
  }

  *#counts(): Iterable<Fragment> {
    const counts = new CountDeltas();
    for (const [session, sign] of this.#counted) counts.count(session, sign);
    const deltas = counts.rows();
    if (deltas.length > 0) yield addCounts(deltas);
    const lessened = deltas.filter(({ key, attacks, scans }) => attacks + scans < 0 && isHashed(key));
    if (lessened.length === 0) return;
    yield releaseTexts(
      lessened.map((delta) => delta.key),
      this.#state.version,
    );
    yield deleteReleasedTexts();
  }

  /**
   * The statements that are quickest to prepare come first, so that the database is at work while the others are
   * prepared.
   */
  *#statements(shared: Iterable<Fragment>[]): Iterable<Fragment> {
    yield* this.#deletions();
    yield* this.#feeds.statements(this.#removed.malware.concat(this.#added.malware));
    for (const table of ['attempts', 'facts', 'malware', 'sessions'] as const) {
      if (this.#added[table].length > 0) yield insertRows<typeof table>(table, this.#added[table]);
    }
    for (const statements of shared) yield* statements;
    yield* this.traitSets.statements();
    yield* this.#counts();
    yield* this.suspects.statements();
    if (this.#repacked.length > 0) yield insertRows('packs', this.#packs());
    const payloads = [...this.#payloads.rows.values()];
    if (payloads.length > 0) yield sql`${insertRows('payloads', payloads)} on conflict do nothing`;
  }

  /** `onSent` is called once all statements are on their way, and only the database is still at work. */
  async write(run: Run, onSent?: () => void): Promise<void> {
    if (this.size > 0) this.#state.version += 1;
    const shared = await Promise.all([this.texts.statements(run), this.#sharedFacts.statements(run)]);
    const sent: Promise<unknown>[] = [];
    for (const statement of this.#statements(shared)) {
      const result = run(statement);
      // `Promise.all` below reports a failure. Until then, Node.js must not take it for an unhandled one.
      result.catch(() => undefined);
      sent.push(result);
      // Yields to the event loop, so that the driver sends this statement before the next one is prepared.
      await new Promise(setImmediate);
    }
    onSent?.();
    await Promise.all(sent);
  }
}
