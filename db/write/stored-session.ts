import type { Fact } from '../../domain/session/facts.js';
import type { Summary } from '../../domain/session/fold.js';
import { selectRows, type Row } from '../schema/tables.js';
import { sql, type Run } from '../sql.js';
import { factSetOf, type StoredFact } from './fact-sets.js';
import { loadTraitSets, NO_TRAITS, type TraitSet } from './traits.js';

/** All the rows that one session's events were folded into. */
export interface StoredSession {
  row: Row<'sessions'>;
  attempts: Row<'attempts'>[];
  malware: Row<'malware'>[];
  facts: StoredFact[];
  traits: TraitSet;
}

export const loggedIdOf = (row: Row<'sessions'>): string => row.logged_session ?? row.session;

/** The stored state of a session's fold. Only a long session has one. */
export const summaryOf = (row: Row<'sessions'>): Summary => JSON.parse(row.summary!) as Summary;

/** A fact's detail as JSON with sorted keys, so that a row from the fold can be compared with one from the database. */
export const detailText = (detail: NonNullable<Fact[2]>): string => JSON.stringify(detail, Object.keys(detail).sort());

export async function loadFactSets(run: Run, ids: number[]): Promise<Map<number, StoredFact[]>> {
  const sets = new Map<number, StoredFact[]>(ids.map((id) => [id, []]));
  const rows = await run<Row<'facts'>>(sql`${selectRows('facts')} where fact_set = any(${[...sets.keys()]}::int8[])`);
  for (const { fact_set, dimension, key, detail } of rows)
    sets.get(fact_set)!.push({ dimension, key, detail: detail && detailText(JSON.parse(detail)) });
  return sets;
}

/** Loads the attempts, files, facts and traits of these sessions, by session id. */
export async function loadStoredSessions(run: Run, rows: Row<'sessions'>[]): Promise<Map<number, StoredSession>> {
  const sessions = new Map<number, StoredSession>();
  if (rows.length === 0) return sessions;
  const owned = sql`where session_id = any(${rows.map((row) => row.id)}::int8[])`;
  const traitHashes = rows.flatMap((row) => row.traits ?? []);
  const [attempts, malware, factSets, traitSets] = await Promise.all([
    run<Row<'attempts'>>(sql`${selectRows('attempts')} ${owned} order by position`),
    run<Row<'malware'>>(sql`${selectRows('malware')} ${owned} order by position`),
    loadFactSets(run, rows.map(factSetOf)),
    loadTraitSets(run, traitHashes),
  ]);
  for (const row of rows) {
    const traits = row.traits === null ? NO_TRAITS : traitSets.get(row.traits)!;
    sessions.set(row.id, { row, attempts: [], malware: [], facts: factSets.get(factSetOf(row))!, traits });
  }
  for (const attempt of attempts) sessions.get(attempt.session_id)!.attempts.push(attempt);
  for (const file of malware) sessions.get(file.session_id)!.malware.push(file);
  return sessions;
}
