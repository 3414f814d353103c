import type { FastifyInstance } from 'fastify';
import { listChanges } from '../db/read/changes.js';
import { refuse } from '../domain/query/values.js';
import { seal, unseal } from './tokens.js';

const PURPOSE = 'changes';

function lastChangeSeen(since: string | undefined): number {
  if (since === undefined) return 0;
  return unseal(PURPOSE, since, 1)?.[0] ?? refuse('since', 'a nextCursor that /changes gave', since);
}

export async function changes(app: FastifyInstance): Promise<void> {
  app.operation('listChanges', async ({ reader, query: { since, limit, include = [] } }) => {
    const { records, last } = await listChanges(reader, { after: lastChangeSeen(since), limit, include });
    return { status: 'success', data: records, pagination: { limit, nextCursor: seal(PURPOSE, [last]) } };
  });
}
