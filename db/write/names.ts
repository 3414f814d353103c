import { sql, type Run } from '../sql.js';
import type { Row } from '../schema/tables.js';

const suffixed = (id: string, number: number): string => id + number.toString(16).padStart(2, '0');

/**
 * Gives new sessions, which come with their logged id, a `session` value that no other has: the first keeps the id, and
 * later ones get `02`, `03`… `taken` holds the stored values that are, or came from, any of these ids.
 */
export async function nameSessions(run: Run, rows: Row<'sessions'>[], taken: Set<string>): Promise<void> {
  let colliding = rows.filter((row) => taken.size === taken.add(row.session).size);
  const lastNumbers = new Map<string, number>();
  while (colliding.length > 0) {
    for (const row of colliding) {
      const id = (row.logged_session ??= row.session);
      let number = lastNumbers.get(id) ?? 1;
      do number += 1;
      while (taken.has(suffixed(id, number)));
      lastNumbers.set(id, number);
      taken.add((row.session = suffixed(id, number)));
    }
    // Some other session may have been logged with the very value that was just made up.
    const names = colliding.map((row) => row.session);
    const stored = await run<{ session: string }>(
      sql`select session from sessions where session = any(${names}::text[])`,
    );
    const clashes = new Set(stored.map((row) => row.session));
    colliding = colliding.filter((row) => clashes.has(row.session));
  }
}
