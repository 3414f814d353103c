// A session that is too large to hold is folded a few megabytes at a time.
import { DistinctFacts } from '../../domain/session/commands.js';
import type { StoredEvent } from '../../domain/session/event.js';
import { canExtend, type Fold } from '../../domain/session/fold.js';
import { streamEvents, withPayloads, type SessionEvent } from '../schema/events-stream.js';
import type { Run } from '../sql.js';
import type { RowBuilder } from './row-builder.js';

/** Batches come at about a megabyte each. */
const BATCHES_A_PIECE = 4;
const EVENTS_A_READ = 1000;

type Note = (events: StoredEvent[]) => void;

async function* piecesOf(source: AsyncIterable<SessionEvent[]>): AsyncIterable<StoredEvent[]> {
  let batches: StoredEvent[][] = [];
  for await (const batch of source) {
    if (batches.push(batch.map(({ event }) => event)) < BATCHES_A_PIECE) continue;
    yield batches.flat();
    batches = [];
  }
  if (batches.length > 0) yield batches.flat();
}

const joinFolds = (earlier: Fold, added: Fold): Fold => ({
  summary: added.summary,
  attempts: earlier.attempts.concat(added.attempts),
  files: earlier.files.concat(added.files),
  commands: earlier.commands.concat(added.commands),
  facts: earlier.facts.concat(added.facts),
});

/** In flat memory. Undefined where a later piece changes what the earlier ones mean, as a late connect does. */
export async function foldStored(run: Run, builder: RowBuilder, id: number, note: Note): Promise<Fold | undefined> {
  const distinct = new DistinctFacts();
  let whole: Fold | undefined;
  for await (const events of piecesOf(streamEvents((work) => work(run), [id], { version: Infinity }))) {
    note(events);
    if (whole && !canExtend(whole.summary, events)) return undefined;
    const added = builder.fold(events, whole?.summary, distinct);
    whole = whole ? joinFolds(whole, added) : added;
  }
  return whole;
}

/** Folds all of a session's events, of which any but a connect may hold a reference in place of its payload. */
export async function foldWithReferences(
  run: Run,
  builder: RowBuilder,
  events: StoredEvent[],
  note?: Note,
): Promise<Fold> {
  function* reads(): Iterable<SessionEvent[]> {
    for (let from = 0; from < events.length; from += EVENTS_A_READ)
      yield events.slice(from, from + EVENTS_A_READ).map((event) => ({ sessionId: 0, event }));
  }
  const distinct = new DistinctFacts();
  let whole: Fold = { summary: builder.begin(events), attempts: [], files: [], commands: [], facts: [] };
  for await (const piece of piecesOf(withPayloads((work) => work(run), reads()))) {
    note?.(piece);
    whole = joinFolds(whole, builder.fold(piece, whole.summary, distinct));
  }
  return whole;
}
