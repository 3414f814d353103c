import type { FastifyInstance } from 'fastify';
import { findRecord, listRecords } from '../db/read/records.js';
import type { FieldName } from '../domain/query/fields.js';
import type { RecordList, Records } from '../domain/records.js';
import { parseSelection } from '../domain/query/selection.js';
import { cleanText } from '../domain/text.js';
import type { Body } from '../openapi/operations.js';
import type { OperationRequest } from '../plugins/app/contract/index.js';
import { readCursor } from './cursor.js';
import { conditionOf, notFound, sortOf } from './selection.js';

type ListRequest = OperationRequest<'listSessions' | 'listAttempts' | 'listMalware'>;
type Page<List extends RecordList> = Omit<Body<'listSessions'>, 'data'> & { data: Records[List][] };

function idOf(record: Records[RecordList]): number {
  return 'attempt_id' in record ? record.attempt_id : 'malware_id' in record ? record.malware_id : record.session_id;
}

async function page<List extends RecordList>(list: List, { reader, query }: ListRequest): Promise<Page<List>> {
  const { limit, offset = 0, include = [] } = query;
  const cursor = readCursor(list, query);
  if (cursor === undefined) {
    const [condition, sort] = [conditionOf(query), sortOf<FieldName>(query.sort)];
    const { records, total } = await listRecords(reader, { list, condition, include, limit, offset, sort });
    return { status: 'success', data: records, pagination: { limit, offset, totalRecords: total } };
  }

  // One record more than the page tells whether another page follows.
  const wanted = { list, condition: parseSelection(query, cursor.now), include, limit: limit + 1, offset: 0 };
  const { records, total } = await listRecords(reader, { ...wanted, after: cursor.after, total: cursor.total });
  const data = records.slice(0, limit);
  const after = data.length === 0 ? cursor.after : idOf(data.at(-1)!);
  const nextCursor = records.length > limit ? cursor.next({ after, offset: cursor.offset + limit, total }) : null;
  return { status: 'success', data, pagination: { limit, offset: cursor.offset, totalRecords: total, nextCursor } };
}

export async function records(app: FastifyInstance): Promise<void> {
  app.operation('listSessions', (request) => page('sessions', request));
  app.operation('listAttempts', (request) => page('attempts', request));
  app.operation('listMalware', (request) => page('malware', request));

  app.operation('getSession', async ({ reader, params: { session }, query: { include = [] } }) => {
    const data = await findRecord(reader, 'sessions', cleanText(session), include);
    return { status: 'success', data: data ?? notFound('session', 'identifier', session) };
  });
  app.operation('getAttempt', async ({ reader, params: { id }, query: { include = [] } }) => {
    const data = await findRecord(reader, 'attempts', id, include);
    return { status: 'success', data: data ?? notFound('attempt', 'id', id) };
  });
  app.operation('getMalware', async ({ reader, params: { id }, query: { include = [] } }) => {
    const data = await findRecord(reader, 'malware', id, include);
    return { status: 'success', data: data ?? notFound('malware record', 'id', id) };
  });
}
