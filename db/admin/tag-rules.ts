import { isDeepStrictEqual } from 'node:util';
import type { StoredRule } from '../../domain/tags/rules.js';
import type { Database } from '../engine/database.js';
import { runOn } from '../sql.js';
import { inWriteTransaction, readState, requestRepublishing } from '../write/transaction.js';

/** The operator's own rules. */
export async function readTagRules(database: Database): Promise<StoredRule[]> {
  return (await readState(runOn(database.sql))).tag_rules;
}

/** Replaces the operator's rules; `republish` then applies them to stored sessions. */
export function saveTagRules(database: Database, rules: StoredRule[]): Promise<void> {
  return inWriteTransaction(database, async (_connection, state) => {
    if (isDeepStrictEqual(state.tag_rules, rules)) return;
    state.tag_rules = rules;
    state.version += 1;
    requestRepublishing(state, 'tags');
  });
}
