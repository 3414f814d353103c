import type { FastifyInstance } from 'fastify';

export async function key(app: FastifyInstance): Promise<void> {
  app.operation('getKey', async ({ caller: { name, filter, seesPayloads, expiresOn } }) => ({
    status: 'success',
    data: { name, filter, payloads: seesPayloads, expires: expiresOn },
  }));
}
