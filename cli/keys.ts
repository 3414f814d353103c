import { createKey, listKeys, revokeKey } from '../db/admin/keys.js';
import { noOperands, oneOperand, parseFlags } from './arguments.js';
import { byAction, type Command, withDatabase } from './command.js';
import type { Config } from './config.js';
import { print, printTable, warn } from './terminal.js';

async function create(args: string[], config: Config): Promise<void> {
  const name = oneOperand(parseFlags(args, {}).positionals, 'NAME');
  await withDatabase(config, async (database) => print(await createKey(database, name)));
}

async function list(args: string[], config: Config): Promise<void> {
  noOperands(parseFlags(args, {}).positionals);
  const keys = await withDatabase(config, listKeys);
  if (keys.length === 0) return warn('There are no keys: make one with `unwanted-traffic keys create NAME`.');
  const shown = (time: Date | null): string => time?.toISOString().replace(/\.\d+/, '') ?? '-';
  printTable([
    ['NAME', 'CREATED', 'REVOKED'],
    ...keys.map((key) => [key.name, shown(key.createdAt), shown(key.revokedAt)]),
  ]);
}

async function revoke(args: string[], config: Config): Promise<void> {
  const name = oneOperand(parseFlags(args, {}).positionals, 'NAME');
  await withDatabase(config, (database) => revokeKey(database, name));
  print(`Revoked ${name}.`);
}

export const keysCommand: Command = {
  usage: `Usage: unwanted-traffic keys create NAME
       unwanted-traffic keys list
       unwanted-traffic keys revoke NAME

\`create\` prints the new key and nothing else. Only its hash is stored, so it cannot be shown again.
A running server obeys a new or a revoked key within 2 seconds.`,
  run: byAction({ create, list, revoke }),
};
