// Makes routes from the contract: a handler names its operation, and gets the path, the schemas and the types.
import { Readable } from 'node:stream';
import type { TObject, TSchema } from '@sinclair/typebox';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import fastifyPlugin from 'fastify-plugin';
import { OPERATIONS } from '../../../openapi/generated/schemas.js';
import { OPERATION_IDS, type Body, type OperationId, type Params, type Query } from '../../../openapi/operations.js';
import { JSON_TYPE } from '../errors.js';
import { textPayload, wholePayload, type Payload } from '../http/payload.js';
import { isSmall, jsonOf, jsonPieces, serializerOf } from './serialize.js';
import { validatorOf } from './validate.js';

export type OperationRequest<Id extends OperationId> = FastifyRequest<{ Params: Params<Id>; Querystring: Query<Id> }>;

/** An operation's body. Its data is the answer to a question, of which the schema lets through only its own fields. */
export type Answered<Id extends OperationId> =
  Body<Id> extends { data: unknown } ? Omit<Body<Id>, 'data'> & { data: object } : Body<Id>;

/** Returns the body, to be serialized through the operation's schema, or a payload in another format. */
export type Handler<Id extends OperationId> = (
  request: OperationRequest<Id>,
  reply: FastifyReply,
) => Promise<Answered<Id> | Payload>;

declare module 'fastify' {
  interface FastifyInstance {
    operation<Id extends OperationId>(id: Id, handler: Handler<Id>): void;
  }
}

function toPayload(reply: FastifyReply, schema: TSchema, answer: object | Payload): Payload | Promise<Payload> {
  if (typeof answer !== 'object' || answer instanceof Readable || answer instanceof Buffer) return answer;
  if (!isSmall(answer)) return textPayload(reply, JSON_TYPE, jsonPieces(schema, answer));
  const json = jsonOf(schema, answer);
  // Encoded once, for both the hash and the socket.
  return json.includes('\0')
    ? textPayload(reply, JSON_TYPE, [json])
    : wholePayload(reply, JSON_TYPE, Buffer.from(json));
}

export const contract = fastifyPlugin(async (app) => {
  const unhandled = new Set(OPERATION_IDS);

  app.setValidatorCompiler<TObject>(({ schema }) => validatorOf(schema));
  app.setSerializerCompiler<TSchema>(
    ({ schema }) =>
      (body) =>
        serializerOf(schema)(body),
  );

  app.decorate('operation', function <Id extends OperationId>(this: FastifyInstance, id: Id, handler: Handler<Id>) {
    const { path, access, params, querystring, response } = OPERATIONS[id];
    unhandled.delete(id);
    this.route({
      // Fastify's own HEAD route would read a whole export, only to drop it.
      method: ['GET', 'HEAD'],
      url: path.replace(/\{(\w+)\}/g, ':$1'),
      config: { access },
      schema: { ...(path.includes('{') && { params }), querystring, response: { 200: response } },
      handler: (request, reply) =>
        handler(request as OperationRequest<Id>, reply).then((answer) => toPayload(reply, response, answer)),
    });
  });

  app.addHook('onReady', async () => {
    if (unhandled.size > 0) throw new Error(`These operations have no handler: ${[...unhandled].join(', ')}.`);
  });
});
