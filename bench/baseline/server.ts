// Bare Fastify: no keys, limits, validation, schemas or logs. Filters are read by the product's parser, which runs no SQL.
import fastify from 'fastify';
import postgres from 'postgres';
import { findRecord, listRecords } from '../../db/read/records.js';
import { type Reader, runOn } from '../../db/sql.js';
import { type Condition, EVERYTHING, having } from '../../domain/query/condition.js';
import { DIMENSIONS } from '../../domain/query/dimensions.js';
import { FIELDS } from '../../domain/query/fields.js';
import { parseSelection } from '../../domain/query/selection.js';
import { parseValue } from '../../domain/query/values.js';
import { LISTS, RECORD_OF } from '../measure/samples.js';
import { counts, dailySeries, items, records, total } from './queries.js';
import { connectBaseline } from './where.js';

type Query = Record<string, string | undefined>;
type Route = { Querystring: Query; Params: { value: string } };

const url = process.env.DATABASE_URL!;
const app = fastify({ routerOptions: { maxParamLength: 65_536 } });

const conditionOf = (query: Query): Condition => parseSelection(query, Date.now() / 1000);
const topOf = (query: Query): number | null => (query.top ? Number(query.top) : null);
const pagingOf = ({ limit = '50', offset = '0' }: Query): { limit: number; offset: number } => ({
  limit: Number(limit),
  offset: Number(offset),
});
const success = (data: unknown, pagination?: object): object => ({ status: 'success', data, pagination });

function addPlainRoutes(): void {
  const run = runOn(connectBaseline(url));
  for (const { name, field } of DIMENSIONS) {
    app.get<Route>(`/${name}`, async ({ query }) => success(await run(items(field, conditionOf(query), topOf(query)))));
    app.get<Route>(`/${name}/:value`, async ({ params }) => {
      const value = parseValue(field, params.value, name);
      const [counted] = await run<object>(counts(FIELDS[field].record, having(field, value)));
      return success({ [field]: value, ...counted });
    });
  }
  app.get<Route>('/timeseries', async ({ query }) => {
    const by = DIMENSIONS.find(({ name }) => name === query.by)?.field;
    return success(await run(dailySeries(conditionOf(query), by, topOf(query))));
  });
  for (const list of LISTS) {
    app.get<Route>(`/${list}`, async ({ query }) => {
      const [record, condition, { limit, offset }] = [RECORD_OF[list], conditionOf(query), pagingOf(query)];
      const [page, [counted]] = await Promise.all([
        run(records(record, condition, limit, offset)),
        run<{ count: number }>(total(record, condition)),
      ]);
      return success(page, { limit, offset, totalRecords: counted!.count });
    });
  }
}

/** The product's very statements on the product's tables, over as many connections, with nothing around them. */
function addSameSqlRoutes(): void {
  const run = runOn(postgres(url, { max: 4, connection: { jit: 'off' } }));
  const reader: Reader = { cheap: run, costly: (work) => work(run) };
  app.get<Route>('/same-sql/sessions/:value', async ({ params }) =>
    success(await findRecord(reader, 'sessions', params.value, [])),
  );
  app.get<Route>('/same-sql/sessions', async ({ query }) => {
    const { limit, offset } = pagingOf(query);
    const page = await listRecords(reader, { list: 'sessions', condition: EVERYTHING, include: [], limit, offset });
    return success(page.records, { limit, offset, totalRecords: page.total });
  });
}

for (const path of ['/test', '/same-sql/test'])
  app.get(path, async () => ({ status: 'success', message: 'The API is running.' }));
addPlainRoutes();
addSameSqlRoutes();
await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
