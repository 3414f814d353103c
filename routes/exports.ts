import type { FastifyInstance, FastifyReply } from 'fastify';
import { openExport } from '../db/read/export.js';
import { OPERATIONS } from '../openapi/generated/schemas.js';
import type { OperationRequest } from '../plugins/app/contract/index.js';
import { TooManyError } from '../plugins/app/errors.js';
import { pacedBytes, streamOf, type Payload } from '../plugins/app/http/payload.js';
import { csv, ndjson, type ExportFormat } from './formats/export-formats.js';
import { conditionOf } from './selection.js';

const AT_A_TIME = 2;

const LISTS = {
  exportSessions: 'sessions',
  exportAttempts: 'attempts',
  exportMalware: 'malware',
  exportEvents: 'events',
} as const;
type ExportId = keyof typeof LISTS;

/** A failure destroys the stream, and so the connection: a file that ends cleanly is whole. */
async function* fileOf(
  format: ExportFormat,
  batches: AsyncIterable<object[]>,
  reply: FastifyReply,
): AsyncGenerator<Buffer> {
  try {
    // From here on, a failure can no longer be answered in the envelope.
    reply.raw.flushHeaders();
    yield* pacedBytes([format.heading]);
    for await (const batch of batches) yield* pacedBytes(format.lines(batch));
  } catch (error) {
    if (!reply.raw.destroyed) reply.log.error({ reqId: reply.request.id, err: error }, 'export failed');
    throw error;
  }
}

export async function exportsOfRecords(app: FastifyInstance): Promise<void> {
  const running = new Map<string, number>();

  function takeTurn({ request, raw }: FastifyReply): void {
    const keyName = request.caller.name;
    const count = running.get(keyName) ?? 0;
    if (count >= AT_A_TIME) throw new TooManyError(`A key runs ${AT_A_TIME} exports at a time. Wait for one to end.`);
    if (raw.destroyed) return;
    running.set(keyName, count + 1);
    raw.once('close', () => running.set(keyName, running.get(keyName)! - 1));
  }

  async function download(id: ExportId, request: OperationRequest<ExportId>, reply: FastifyReply): Promise<Payload> {
    const { query, reader } = request;
    const include = query.include ?? [];
    const condition = conditionOf(query);
    takeTurn(reply);
    const { total, version, batches } = await openExport(reader, { list: LISTS[id], condition, include });

    const record = OPERATIONS[id].response;
    const format = query.format === 'csv' ? csv(record, include, query.escape !== 'none') : ndjson(record);
    reply.headers({
      'content-type': format.type,
      'content-disposition': `attachment; filename="${LISTS[id]}.${query.format}"`,
      'x-total-records': total,
      'x-data-version': version,
    });
    return streamOf(reply, fileOf(format, batches, reply));
  }

  for (const id of Object.keys(LISTS) as ExportId[])
    app.operation(id, (request, reply) => download(id, request, reply));
}
