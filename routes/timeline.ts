import type { FastifyInstance } from 'fastify';
import { cleanText } from '../domain/text.js';
import { readCursor } from './cursor.js';
import { notFound } from './selection.js';

export async function timeline(app: FastifyInstance): Promise<void> {
  app.operation('listSessionEvents', async ({ reader, params: { session }, query }) => {
    const cursor = readCursor(`events of ${session}`, query);
    const { limit, offset = cursor?.offset ?? 0 } = query;
    const found = await reader.ask('timeline', { session: cleanText(session), limit, offset });
    const { events, total } = found ?? notFound('session', 'identifier', session);
    const end = offset + limit;
    const nextCursor = cursor && (end < total ? cursor.next({ after: 0, offset: end, total }) : null);
    return { status: 'success', data: events, pagination: { limit, offset, totalRecords: total, nextCursor } };
  });
}
