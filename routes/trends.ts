import type { FastifyInstance } from 'fastify';
import { profile } from '../db/read/profile.js';
import { timeseries } from '../db/read/series.js';
import { DIMENSIONS } from '../domain/query/dimensions.js';
import { InputError } from '../domain/errors.js';
import { parseValue } from '../domain/query/values.js';
import type { Body } from '../openapi/operations.js';
import { conditionOf, notFound } from './selection.js';

export async function trends(app: FastifyInstance): Promise<void> {
  app.operation('getTimeseries', async ({ reader, query }) => {
    const { interval, top, metrics = [] } = query;
    const by = DIMENSIONS.find(({ name }) => name === query.by)?.field;
    if (top !== undefined && by === undefined)
      throw new InputError('top needs by: it keeps the largest of its values.');
    const items = await timeseries(reader, { interval, condition: conditionOf(query), metrics, by, top });
    return { status: 'success', data: items as Body<'getTimeseries'>['data'] };
  });

  app.operation('getOriginIpProfile', async ({ reader, params: { ip }, query }) => {
    const found = await profile(reader, 'src_ip', parseValue('src_ip', ip, 'ip'), conditionOf(query));
    const data = found ?? notFound('matching session', 'ip', ip);
    return { status: 'success', data: data as Body<'getOriginIpProfile'>['data'] };
  });

  app.operation('getMalwareHashProfile', async ({ reader, params: { hash }, query }) => {
    const found = await profile(reader, 'malware_hash', parseValue('malware_hash', hash, 'hash'), conditionOf(query));
    const data = found ?? notFound('matching session', 'hash', hash);
    return { status: 'success', data: data as Body<'getMalwareHashProfile'>['data'] };
  });
}
