import type { FastifyInstance } from 'fastify';
import { UnavailableError } from '../domain/errors.js';
import type { Deployment } from '../openapi/document.js';
import { TestResponseSchema } from '../openapi/generated/schemas.js';
import { serializerOf } from '../plugins/app/contract/serialize.js';
import { JSON_TYPE } from '../plugins/app/errors.js';

export async function service(app: FastifyInstance, { generated, credits }: Deployment): Promise<void> {
  // The answer never changes, and is shorter than its ETag would be.
  let running: string | undefined;
  app.operation('test', async (_request, reply) => {
    reply.type(JSON_TYPE);
    return (running ??= serializerOf(TestResponseSchema)({ status: 'success', message: 'The API is running.' }));
  });

  app.operation('getHealth', async () => {
    if (!(await app.readers.isHealthy())) throw new UnavailableError('The database is unreachable or not migrated.');
    return { status: 'success', message: 'The database is reachable.', data: { generated, credits: credits() } };
  });
}
