// Bare Fastify: no keys, limits, validation, schemas or logs. Filters are read by the product's parser, which runs no SQL.
import fastify from 'fastify';
import { type Run, runOn } from '../../db/sql.js';
import { type Condition, EVERYTHING, having } from '../../domain/query/condition.js';
import { DIMENSIONS } from '../../domain/query/dimensions.js';
import { FIELDS } from '../../domain/query/fields.js';
import { parseSelection } from '../../domain/query/selection.js';
import { parseValue } from '../../domain/query/values.js';
import { LISTS, RECORD_OF } from '../measure/samples.js';
import { openDuckdb } from './duckdb.js';
import { counts, items, latestSessions, oneSession, records, series, total } from './queries.js';
import { connectBaseline } from './where.js';

type Query = Record<string, string | undefined>;
type Route = { Querystring: Query; Params: { value: string } };
type Total = { count: number };

const source = process.argv[2]!;
const app = fastify({ routerOptions: { maxParamLength: 65_536 } });

const conditionOf = (query: Query): Condition => parseSelection(query, Date.now() / 1000);
const topOf = (query: Query): number | null => (query.top ? Number(query.top) : null);
const pagingOf = ({ limit = '50', offset = '0' }: Query): { limit: number; offset: number } => ({
  limit: Number(limit),
  offset: Number(offset),
});
const success = (data: unknown, pagination?: object): object => ({ status: 'success', data, pagination });

/** These take only the parameters that the benchmark sends. */
function addPlainRoutes(run: Run): void {
  for (const { name, field } of DIMENSIONS) {
    app.get<Route>(`/${name}`, async ({ query }) =>
      success(await run(items(field, conditionOf(query), topOf(query), query.sort === '-numberIps'))),
    );
    app.get<Route>(`/${name}/:value`, async ({ params }) => {
      const value = parseValue(field, params.value, name);
      const [counted] = await run<object>(counts(FIELDS[field].record, having(field, value)));
      return success({ [field]: value, ...counted });
    });
  }
  app.get<Route>('/timeseries', async ({ query }) => {
    const by = DIMENSIONS.find(({ name }) => name === query.by)?.field;
    return success(await run(series(conditionOf(query), query.interval as 'day' | 'week', by, topOf(query))));
  });
  for (const list of LISTS) {
    app.get<Route>(`/${list}`, async ({ query }) => {
      const [record, condition, { limit, offset }] = [RECORD_OF[list], conditionOf(query), pagingOf(query)];
      const statement =
        query.sort === '-timestamp' ? latestSessions(condition, limit) : records(record, condition, limit, offset);
      const [page, [counted]] = await Promise.all([
        limit === 0 ? [] : run(statement),
        run<Total>(total(record, condition)),
      ]);
      return success(page, { limit, offset, totalRecords: counted!.count });
    });
  }
}

/** The least that an answer can cost: one prepared statement, and a total that was counted at the start. */
async function addBareRoutes(run: Run): Promise<void> {
  const [counted] = await run<Total>(total('session', EVERYTHING));
  app.get('/bare/test', async () => ({ status: 'success', message: 'The API is running.' }));
  app.get<Route>('/bare/sessions/:value', async ({ params }) => success((await run(oneSession(params.value)))[0]));
  app.get<Route>('/bare/sessions', async ({ query }) => {
    const { limit, offset } = pagingOf(query);
    const page = await run(records('session', EVERYTHING, limit, offset));
    return success(page, { limit, offset, totalRecords: counted!.count });
  });
}

for (const path of ['/test', '/healthz']) app.get(path, async () => success({}));
if (source.startsWith('postgres://')) {
  addPlainRoutes(runOn(connectBaseline(source)));
  await addBareRoutes(runOn(connectBaseline(source, 'force_generic_plan')));
} else {
  addPlainRoutes(await openDuckdb(source));
}
await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
