import type { FastifyInstance } from 'fastify';
import { having } from '../domain/query/condition.js';
import type { FieldName } from '../domain/query/fields.js';
import { parseSelection } from '../domain/query/selection.js';
import { allOfBatches, type RecordList, type Value } from '../domain/records.js';
import { cleanText } from '../domain/text.js';
import type { Answered, OperationRequest } from '../plugins/app/contract/index.js';
import { readCursor } from './cursor.js';
import { notFound, nowSeconds, sortOf } from './selection.js';

type ListId = 'listSessions' | 'listAttempts' | 'listMalware';
type DetailId = 'getSession' | 'getAttempt' | 'getMalware';

async function page(list: RecordList, { reader, query }: OperationRequest<ListId>): Promise<Answered<ListId>> {
  const { limit, offset = 0, include = [] } = query;
  const cursor = readCursor(list, query);
  const condition = parseSelection(query, cursor?.now ?? nowSeconds());
  const sort = sortOf<FieldName>(query.sort);
  const asked = { list, condition, include, limit, offset, sort, after: cursor?.after, total: cursor?.total };
  const { records, total, hasMore, lastId } = await reader.ask('page', asked);
  const nextCursor =
    cursor && (hasMore ? cursor.next({ after: lastId ?? cursor.after, offset: cursor.offset + limit, total }) : null);
  return {
    status: 'success',
    data: records,
    pagination: { limit, offset: cursor?.offset ?? offset, totalRecords: total, nextCursor },
  };
}

async function find(
  { reader, query }: OperationRequest<DetailId>,
  list: RecordList,
  field: FieldName,
  id: Value,
): Promise<object | undefined> {
  const asked = { list, condition: having(field, id), include: query.include ?? [], limit: 1, offset: 0 };
  return (await allOfBatches((await reader.ask('page', asked)).records))[0];
}

export async function records(app: FastifyInstance): Promise<void> {
  app.operation('listSessions', (request) => page('sessions', request));
  app.operation('listAttempts', (request) => page('attempts', request));
  app.operation('listMalware', (request) => page('malware', request));

  app.operation('getSession', async (request) => {
    const { session } = request.params;
    const data = await find(request, 'sessions', 'session', cleanText(session));
    return { status: 'success', data: data ?? notFound('session', 'identifier', session) };
  });
  app.operation('getAttempt', async (request) => {
    const data = await find(request, 'attempts', 'attempt_id', request.params.id);
    return { status: 'success', data: data ?? notFound('attempt', 'id', request.params.id) };
  });
  app.operation('getMalware', async (request) => {
    const data = await find(request, 'malware', 'malware_id', request.params.id);
    return { status: 'success', data: data ?? notFound('malware record', 'id', request.params.id) };
  });
}
