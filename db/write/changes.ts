import { isDeepStrictEqual } from 'node:util';
import type { StoredEvent } from '../../domain/session/event.js';
import { EVENTS_A_PACK, pack, type Payloads } from '../schema/packing.js';
import { sql, type Fragment, type Run } from '../sql.js';
import { isHashed, keyOf } from '../schema/terms.js';
import type { StoredSession } from './stored-session.js';
import { insertRows, type Row } from '../schema/tables.js';
import { Tally } from './tally.js';
import type { StoreState } from './transaction.js';

type Part = 'attempts' | 'malware' | 'facts';

/** The rows among `rows` that `others` lacks. */
function missingFrom<Rows extends object>(others: Rows[] | undefined, rows: Rows[]): Rows[] {
  if (!others?.length) return rows;
  const signature = (row: Rows): string => Object.values(row).join('\0');
  const present = new Set(others.map(signature));
  return rows.filter((row) => !present.has(signature(row)));
}

/** All that one transaction does to sessions, written in a fixed number of statements. */
export class Changes {
  readonly #state: StoreState;
  readonly #counted: [session: StoredSession, sign: 1 | -1][] = [];
  readonly #keys = new Map<string, string>();
  readonly #payloads: Payloads = new Map();
  readonly #added: { [Name in Part | 'sessions']: Row<Name>[] } = {
    sessions: [],
    attempts: [],
    malware: [],
    facts: [],
  };
  readonly #removed: { [Name in Part | 'sessions']: Row<Name>[] } = {
    sessions: [],
    attempts: [],
    malware: [],
    facts: [],
  };
  readonly #repacked: { id: number; firstPart: number; events: readonly StoredEvent[] }[] = [];
  readonly #cutPacks: { id: number; firstPart: number }[] = [];

  constructor(state: StoreState) {
    this.#state = state;
  }

  get size(): number {
    return Math.max(this.#added.sessions.length, this.#removed.sessions.length);
  }

  /** The key of a text; a long one is remembered, to be stored with its counts. */
  readonly keyOf = (text: string): string => {
    const key = this.#keys.get(text) ?? keyOf(text);
    if (isHashed(key)) this.#keys.set(text, key);
    return key;
  };

  /** Each long text met so far, by key. */
  longTexts(): Map<string, string> {
    return new Map(Array.from(this.#keys, ([text, key]) => [key, text]));
  }

  /** `before` and `after` may both leave out facts that stay, if the session's day and traffic type stay too. */
  put(before: StoredSession | undefined, after: StoredSession): void {
    if (before) this.#remove(before, after);
    after.row.change = this.#state.last_change += 1;
    this.#counted.push([after, 1]);
    this.#added.sessions.push(after.row);
    for (const row of missingFrom(before?.attempts, after.attempts)) this.#added.attempts.push(row);
    for (const row of missingFrom(before?.malware, after.malware)) this.#added.malware.push(row);
    for (const row of missingFrom(before?.facts, after.facts)) this.#added.facts.push(row);
  }

  putIfDifferent(before: StoredSession, after: StoredSession): void {
    const isSame = (part: Part): boolean =>
      before[part].length === after[part].length && missingFrom<object>(before[part], after[part]).length === 0;
    const isSameRow = isDeepStrictEqual({ ...before.row }, { ...after.row, change: before.row.change });
    if (!isSameRow || !isSame('attempts') || !isSame('malware') || !isSame('facts')) this.put(before, after);
  }

  /** Replaces a session's events from the start of the given pack on. */
  putEvents(id: number, events: readonly StoredEvent[], replacedFromPart?: number): void {
    if (replacedFromPart !== undefined) this.#cutPacks.push({ id, firstPart: replacedFromPart });
    this.#repacked.push({ id, firstPart: replacedFromPart ?? 0, events });
  }

  delete(session: StoredSession): void {
    this.#remove(session, undefined);
    this.#cutPacks.push({ id: session.row.id, firstPart: 0 });
  }

  #remove(before: StoredSession, after: StoredSession | undefined): void {
    this.#counted.push([before, -1]);
    this.#removed.sessions.push(before.row);
    for (const row of missingFrom(after?.attempts, before.attempts)) this.#removed.attempts.push(row);
    for (const row of missingFrom(after?.malware, before.malware)) this.#removed.malware.push(row);
    for (const row of missingFrom(after?.facts, before.facts)) this.#removed.facts.push(row);
  }

  *#deletions(): Iterable<Fragment> {
    for (const table of ['sessions', 'attempts', 'malware'] as const) {
      const ids = this.#removed[table].map((row) => row.id);
      if (ids.length > 0) yield sql`delete from ${sql(table)} where id = any(${ids}::int8[])`;
    }
    const { facts } = this.#removed;
    if (facts.length > 0) {
      const ids = facts.map((fact) => fact.session_id);
      yield sql`delete from facts where session_id = any(${ids}::int8[]) and ((session_id, dimension, key) in (
        select * from unnest(
          ${ids}::int8[], ${facts.map((fact) => fact.dimension)}::int2[], ${facts.map((fact) => fact.key)}::text[]))) is true`;
    }
    if (this.#cutPacks.length > 0) {
      const [ids, parts] = [this.#cutPacks.map((cut) => cut.id), this.#cutPacks.map((cut) => cut.firstPart)];
      yield sql`delete from packs using unnest(${ids}::int8[], ${parts}::int4[]) as cut (id, part)
        where packs.session_id = cut.id and packs.part >= cut.part`;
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

  /** The quickest to prepare come first, so that the database starts early and then never waits. */
  *#statements(): Iterable<Fragment> {
    yield* this.#deletions();
    for (const table of ['attempts', 'facts', 'malware', 'sessions'] as const) {
      if (this.#added[table].length > 0) yield insertRows<typeof table>(table, this.#added[table]);
    }
    const tally = new Tally();
    for (const [session, sign] of this.#counted) tally.count(session, sign);
    yield* tally.statements(this.longTexts());
    if (this.#repacked.length > 0) yield insertRows('packs', this.#packs());
    const payloads = Array.from(this.#payloads, ([fields, hash]) => ({ hash, fields }));
    if (payloads.length > 0) yield sql`${insertRows('payloads', payloads)} on conflict do nothing`;
  }

  async write(run: Run): Promise<void> {
    if (this.size === 0) return;
    this.#state.version += 1;
    const sent: Promise<unknown>[] = [];
    for (const statement of this.#statements()) {
      const result = run(statement);
      // A failure surfaces below; until then it must not count as unhandled.
      result.catch(() => undefined);
      sent.push(result);
      // Lets the statement leave, so that the database works on it while the next one is prepared.
      await new Promise(setImmediate);
    }
    await Promise.all(sent);
  }
}
