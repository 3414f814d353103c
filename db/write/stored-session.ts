import { sql, type Run } from '../sql.js';
import { selectRows, type Row } from '../schema/tables.js';

/** All the rows that one session's events were folded into. */
export interface StoredSession {
  row: Row<'sessions'>;
  attempts: Row<'attempts'>[];
  malware: Row<'malware'>[];
  facts: Row<'facts'>[];
}

export const loggedIdOf = (row: Row<'sessions'>): string => row.logged_session ?? row.session;

/** Completes rows of `sessions`, by id. The facts of those in `withoutFacts` are left out: they can be very many. */
export async function loadStoredSessions(
  run: Run,
  rows: Row<'sessions'>[],
  withoutFacts: ReadonlySet<number> = new Set(),
): Promise<Map<number, StoredSession>> {
  const sessions = new Map<number, StoredSession>(
    rows.map((row) => [row.id, { row, attempts: [], malware: [], facts: [] }]),
  );
  if (rows.length === 0) return sessions;
  const ids = [...sessions.keys()];
  const withFacts = ids.filter((id) => !withoutFacts.has(id));
  const [attempts, malware, facts] = await Promise.all([
    run<Row<'attempts'>>(sql`${selectRows('attempts')} where session_id = any(${ids}::int8[]) order by position`),
    run<Row<'malware'>>(sql`${selectRows('malware')} where session_id = any(${ids}::int8[]) order by position`),
    run<Row<'facts'>>(sql`${selectRows('facts')} where session_id = any(${withFacts}::int8[])`),
  ]);
  for (const attempt of attempts) sessions.get(attempt.session_id)!.attempts.push(attempt);
  for (const file of malware) sessions.get(file.session_id)!.malware.push(file);
  for (const fact of facts) sessions.get(fact.session_id)!.facts.push(fact);
  return sessions;
}
