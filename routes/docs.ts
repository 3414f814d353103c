// The contract as JSON and YAML, and Swagger UI. None of them needs a key.
import swagger, { type StaticDocumentSpec } from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { describeService, publishedDocument, type Deployment } from '../openapi/document.js';
import { toYaml } from '../openapi/yaml.js';
import { JSON_TYPE } from '../plugins/app/errors.js';
import { PAGE_HEADERS } from '../plugins/app/http/headers.js';
import { wholePayload, type Payload } from '../plugins/app/http/payload.js';
import { SWAGGER_UI } from '../plugins/external/swagger-ui.js';

export async function docs(app: FastifyInstance, deployment: Deployment): Promise<void> {
  /** Written when first asked for, and again only when the credits change. */
  function format(
    type: string,
    write: (document: object) => Promise<string>,
  ): (reply: FastifyReply) => Promise<Payload> {
    let written: { description: string; bytes: Promise<Buffer> } | undefined;
    return async (reply) => {
      const description = describeService(deployment);
      if (written?.description !== description) {
        written = { description, bytes: write(publishedDocument(deployment)).then((text) => Buffer.from(text)) };
      }
      return wholePayload(reply, type, await written.bytes);
    };
  }
  const json = format(JSON_TYPE, async (document) => JSON.stringify(document));
  const yaml = format('application/yaml; charset=utf-8', toYaml);

  app.get('/openapi.json', (_request, reply) => json(reply));
  app.get('/openapi.yaml', (_request, reply) => yaml(reply));

  app.addHook('onRequest', async (request, reply) => {
    // Swagger UI has its own addresses for the document, where it would be written anew for every request.
    const route = request.routeOptions.url?.slice(app.prefix.length);
    if (route === '/docs/json') return reply.send(await json(reply));
    if (route === '/docs/yaml') return reply.send(await yaml(reply));
    reply.headers(PAGE_HEADERS);
  });

  const specification = { document: publishedDocument(deployment) } as StaticDocumentSpec;
  await app.register(swagger, { mode: 'static', specification });
  await app.register(swaggerUi, { ...SWAGGER_UI, indexPrefix: app.prefix });
}
