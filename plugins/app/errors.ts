import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { InputError, UnavailableError } from '../../domain/errors.js';
import { ErrorSchema } from '../../openapi/generated/schemas.js';
import { serializerOf } from './contract/serialize.js';

export const JSON_TYPE = 'application/json; charset=utf-8';

/** Nothing has the value that a path names: a 404. */
export class NotFoundError extends Error {}

/** The key may know that something exists, but may not have it: a 403. */
export class ForbiddenError extends Error {}

/** A limit other than the rate limit has been reached, such as that on exports at a time: a 429. */
export class TooManyError extends Error {
  readonly retryAfterSeconds: number = 5;
}

export const errorEnvelope = (message: string): string => serializerOf(ErrorSchema)({ status: 'error', message });

export function sendError(reply: FastifyReply, status: number, message: string, retryAfterSeconds?: number): void {
  if (retryAfterSeconds !== undefined) reply.header('retry-after', retryAfterSeconds);
  reply.code(status).type(JSON_TYPE).send(errorEnvelope(message));
}

/**
 * Answers any error in the API's JSON form. Only a message that was written for clients is sent; any other is logged.
 */
export function handleError(error: FastifyError | Error, request: FastifyRequest, reply: FastifyReply): void {
  if (error instanceof InputError) return sendError(reply, 400, error.message);
  if (error instanceof ForbiddenError) return sendError(reply, 403, error.message);
  if (error instanceof NotFoundError) return sendError(reply, 404, error.message);
  if (error instanceof TooManyError) return sendError(reply, 429, error.message, error.retryAfterSeconds);
  if (error instanceof UnavailableError) {
    if (error.cause) request.log.warn({ reqId: request.id, cause: String(error.cause) }, 'database unavailable');
    return sendError(reply, 503, error.message, error.retryAfterSeconds);
  }
  // Fastify and its static files refuse some requests themselves.
  const status = ('statusCode' in error && error.statusCode) || 500;
  if (status < 500) return sendError(reply, status, `The URL or a header is not valid here: ${STATUS_CODES[status]}.`);
  request.log.error({ reqId: request.id, err: error }, 'request failed');
  sendError(reply, 500, `The service failed. Tell its operator the request id, ${request.id}.`);
}
