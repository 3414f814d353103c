// What the honeypots kept beside their logs: the files that came in, and recordings of the terminals.
import type { FastifyInstance } from 'fastify';
import { parseValue } from '../domain/query/values.js';
import { cleanText } from '../domain/text.js';
import { ForbiddenError } from '../plugins/app/errors.js';
import { textBody } from '../plugins/app/http/reply-body.js';
import { ASCIICAST_TYPE, asciicastPieces } from './formats/asciicast.js';
import { notFound } from './selection.js';

export async function captures(app: FastifyInstance): Promise<void> {
  app.operation('getSample', async ({ reader, params }) => {
    const hash = String(parseValue('malware_hash', params.hash, 'hash'));
    return { status: 'success', data: (await reader.ask('sample', { hash })) ?? notFound('sample', 'hash', hash) };
  });

  app.operation('getRecording', async ({ reader, caller, params: { session } }, reply) => {
    const replay =
      (await reader.ask('replay', { session: cleanText(session) })) ??
      notFound('recorded session', 'identifier', session);
    if (!caller.seesPayloads)
      throw new ForbiddenError('A recording needs a key with payloads. Ask the operator for one.');
    return textBody(reply, ASCIICAST_TYPE, asciicastPieces(replay));
  });
}
