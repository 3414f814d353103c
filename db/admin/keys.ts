import { hash, randomBytes } from 'node:crypto';
import { InputError, OperatorError } from '../../domain/errors.js';
import { quoted } from '../../domain/text.js';
import type { Database } from '../engine/database.js';

export interface KeyEntry {
  name: string;
  createdAt: Date;
  revokedAt: Date | null;
}

// The prefix lets logs and secret scanners recognise a key, and keeps one from starting like a flag.
const PREFIX = 'ut_';
const ANY_KEY = new RegExp(`${PREFIX}[\\w-]{20,}`, 'g');
const NAME = /^[^\p{C}\s](?:[^\p{C}]{0,98}[^\p{C}\s])?$/u;
// Without it, a connection to a server that vanished would hold up every later read for many minutes.
const READ_TIMEOUT_SECONDS = { server: 5, embedded: 0 };

/** A key is 256 random bits, so a fast hash without salt protects it. */
export const hashKey = (key: string): string => hash('sha256', key);

export const withoutKeys = (text: string): string => (text.includes(PREFIX) ? text.replace(ANY_KEY, '[key]') : text);

/** Returns the key, which cannot be had again: only its hash is stored. */
export async function createKey({ sql }: Database, name: string): Promise<string> {
  if (!NAME.test(name)) throw new InputError(`A key's name is 1 to 100 printable characters, not ${quoted(name)}.`);
  const key = PREFIX + randomBytes(32).toString('base64url');
  const added = await sql`
    insert into api_keys (name, hash) values (${name}, decode(${hashKey(key)}, 'hex'))
    on conflict do nothing returning name`;
  if (added.length === 0) {
    throw new OperatorError(`A key named ${quoted(name)} exists. Revoke it first, or choose another name.`);
  }
  return key;
}

/** Takes no lock on the store, so a long import cannot delay it. */
export async function revokeKey({ sql }: Database, name: string): Promise<void> {
  const revoked = await sql`
    update api_keys set revoked_at = now() where name = ${name} and revoked_at is null returning name`;
  if (revoked.length === 0) throw new OperatorError(`No working key is named ${quoted(name)}. See \`keys list\`.`);
}

/** Forgets every key of that name, where revoking would keep a record of it. */
export async function deleteKeys({ sql }: Database, name: string): Promise<void> {
  await sql`delete from api_keys where name = ${name}`;
}

export async function listKeys({ sql }: Database): Promise<KeyEntry[]> {
  const keys = await sql<KeyEntry[]>`
    select name, created_at as "createdAt", revoked_at as "revokedAt" from api_keys order by created_at, name`;
  return [...keys];
}

export async function anyKeyEverMade({ sql }: Database): Promise<boolean> {
  return (await sql`select from api_keys limit 1`).length > 0;
}

/** Reads the working keys' names by their hashes, on a connection that no other work can use up. */
export function workingKeysReader(database: Database): () => Promise<Map<string, string>> {
  const sql = database.openPool({ max: 1, query_timeout: READ_TIMEOUT_SECONDS[database.engine] });
  return async () => {
    const keys = await sql<{ hash: string; name: string }[]>`
      select encode(hash, 'hex') as hash, name from api_keys where revoked_at is null`;
    return new Map(keys.map((key) => [key.hash, key.name]));
  };
}
