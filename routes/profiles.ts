import type { FastifyInstance } from 'fastify';
import { dimensionOf, PROFILES, type DimensionField, type ProfiledField } from '../domain/query/dimensions.js';
import { parseValue } from '../domain/query/values.js';
import type { Item } from '../domain/records.js';
import { operationAt, type OperationAt } from '../openapi/operations.js';
import { described, describerOf, withSamples } from './items.js';
import { conditionOf, notFound } from './selection.js';

type ProfileId = OperationAt<`/${string}/profile`>;

function addProfile(app: FastifyInstance, field: ProfiledField): void {
  const { name, parameter } = dimensionOf(field);
  app.operation(operationAt(`/${name}/{${parameter}}/profile`) as ProfileId, async ({ reader, params, query }) => {
    const value = parseValue(field, (params as Record<string, string>)[parameter], parameter);
    const found = await reader.ask('profile', { field, value, condition: conditionOf(query) });
    const profile = found ?? notFound('matching session', parameter, value);
    const lists = [[field, [profile]], ...Object.entries(profile.top)] as [DimensionField, Item[]][];
    for (const [ranked, items] of lists) {
      described(items, await describerOf(reader, ranked));
      if (ranked === 'malware_hash') await withSamples(reader, items);
    }
    return { status: 'success', data: profile };
  });
}

export async function profiles(app: FastifyInstance): Promise<void> {
  for (const field of Object.keys(PROFILES)) addProfile(app, field as ProfiledField);
}
