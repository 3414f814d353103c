import { findExposedAddresses } from '../db/admin/exposed-addresses.js';
import type { Database } from '../db/engine/database.js';
import { warn } from './terminal.js';

const RECENT_SESSIONS = 200_000;
const MOST_SUGGESTIONS = 20;

/** A log chooses the sensor's name, and the operator may paste the line into a shell. */
const shellWord = (text: string): string =>
  /^\w[\w.-]*$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** Warns of addresses that look like the sensors' own, and that every key can read. */
export async function suggestHiding(database: Database, mostSessions: number = RECENT_SESSIONS): Promise<void> {
  const exposed = await findExposedAddresses(database, mostSessions);
  for (const { address, sensor } of exposed.slice(0, MOST_SUGGESTIONS)) {
    const command = `unwanted-traffic sensors set ${shellWord(sensor)} --hide ${address}`;
    warn(
      `Many sources sent ${address} in a banner or a password, so it may be the sensor's own. To hide it: ${command}`,
    );
  }
  if (exposed.length > MOST_SUGGESTIONS) warn(`There are ${exposed.length - MOST_SUGGESTIONS} more such addresses.`);
}
