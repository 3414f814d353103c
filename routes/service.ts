import type { FastifyInstance } from 'fastify';
import { UnavailableError } from '../domain/errors.js';
import type { Deployment } from '../openapi/document.js';
import { TestResponseSchema } from '../openapi/generated/schemas.js';
import { serializerOf } from '../plugins/app/contract/serialize.js';
import { JSON_TYPE } from '../plugins/app/errors.js';

export async function service(
  app: FastifyInstance,
  { generated, credits, unfinished }: Deployment & { unfinished?(): string[] },
): Promise<void> {
  // The answer never changes, and is shorter than its ETag would be.
  let running: string | undefined;
  app.operation('test', async (_request, reply) => {
    reply.type(JSON_TYPE);
    return (running ??= serializerOf(TestResponseSchema)({ status: 'success', message: 'The API is running.' }));
  });

  app.operation('getHealth', async () => {
    const inStore = await app.readers.health();
    if (!inStore) throw new UnavailableError('The database is unreachable or not migrated.');
    const data = { generated, credits: credits(), unfinished: [...inStore, ...(unfinished?.() ?? [])] };
    return { status: 'success', message: 'The database is reachable.', data };
  });
}
