import type { FastifyInstance, FastifyReply } from 'fastify';
import { OPERATIONS } from '../openapi/generated/schemas.js';
import type { OperationRequest } from '../plugins/app/contract/index.js';
import { jsonOf, listPieces } from '../plugins/app/contract/serialize.js';
import { TooManyError } from '../plugins/app/errors.js';
import { pacedBytes, streamOf, type Payload } from '../plugins/app/http/payload.js';
import { columnsOf, CSV_TYPE, csvPieces } from './formats/csv.js';
import { conditionOf } from './selection.js';

const AT_A_TIME = 2;

const LISTS = {
  exportSessions: 'sessions',
  exportAttempts: 'attempts',
  exportMalware: 'malware',
  exportEvents: 'events',
} as const;
type ExportId = keyof typeof LISTS;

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

  async function download(
    id: ExportId,
    { query, reader }: OperationRequest<ExportId>,
    reply: FastifyReply,
  ): Promise<Payload> {
    const { include = [], format, escape } = query;
    const condition = conditionOf(query);
    takeTurn(reply);
    const { total, records } = await reader.ask('export', { list: LISTS[id], condition, include });

    const schema = OPERATIONS[id].response;
    reply.headers({
      'content-type': format === 'csv' ? CSV_TYPE : 'application/x-ndjson',
      'content-disposition': `attachment; filename="${LISTS[id]}.${format}"`,
      'x-total-records': total,
    });
    const pieces =
      format === 'csv'
        ? csvPieces(columnsOf(schema, include), records, escape)
        : listPieces(records, (record) => `${jsonOf(schema, record)}\n`);
    return streamOf(reply, pacedBytes(reply, pieces));
  }

  for (const id of Object.keys(LISTS) as ExportId[])
    app.operation(id, (request, reply) => download(id, request, reply));
}
