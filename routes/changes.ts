import type { FastifyInstance } from 'fastify';
import { refuse } from '../domain/query/values.js';
import { conditionOf } from './selection.js';
import { seal, unseal } from './tokens.js';

const PURPOSE = 'changes';

function lastChangeSeen(since: string | undefined): number {
  if (since === undefined) return 0;
  return unseal(PURPOSE, since, 1)?.[0] ?? refuse('since', 'a nextCursor that /changes gave', since);
}

export async function changes(app: FastifyInstance): Promise<void> {
  app.operation('listChanges', async ({ reader, query }) => {
    const { since, limit, include = [] } = query;
    const asked = { after: lastChangeSeen(since), limit, include, condition: conditionOf(query) };
    const { records, last } = await reader.ask('changes', asked);
    return { status: 'success', data: records, pagination: { limit, nextCursor: seal(PURPOSE, [last]) } };
  });
}
