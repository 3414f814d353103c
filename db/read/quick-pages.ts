// The first pages with no filter, or with one plain one, are most of all requests. They get prepared statements whose
// plans never vary and whose work is bounded; where one of these gives up, the general way takes over.
import { partsOf, type Condition } from '../../domain/query/condition.js';
import { FIELDS, type FieldName, type RecordKind } from '../../domain/query/fields.js';
import type { RecordList } from '../../domain/records.js';
import { opaque, sql, type Fragment, type Run } from '../sql.js';
import { columnOf, sessionIdOf, tableOf } from './columns.js';
import { storedAs } from './compile.js';
import type { PageQuery } from './page-ids.js';
import { idOf, OWNERS, recordsById, type RecordRow } from './shapes.js';
import { asTermTest, isEverything, termsPassing } from './stored-counts.js';
import { storedTotalOf } from './totals.js';

const DEEPEST = 1000;
const MOST_GATHERED = 3000;
const LONGEST_WALK = { own: 60_000, joined: 10_000 };

/** The fields that lead an index of all rows. */
const INDEXED: readonly FieldName[] = [
  'session_id',
  'session',
  'timestamp',
  'duration',
  'src_ip',
  'src_network',
  'src_port',
  'src_asn',
  'src_country',
  'dst_ip',
  'dst_port',
  'sensor',
  'attempt_id',
  'attempt_username',
  'attempt_password',
  'attempt_credentials',
  'malware_id',
  'malware_hash',
  'malware_site',
];

/** A field of a session, an attempt or a file lies between two values, both inclusive. */
interface Lookup {
  field: FieldName;
  low: Fragment;
  high: Fragment;
}

type CountedRow = RecordRow & { total: number };

const isFact = (field: FieldName): boolean => field !== 'session' && FIELDS[field].record === field;

function asLookup(list: RecordList, condition: Condition): Lookup | undefined {
  const [test, next, ...others] = partsOf(condition.kind === 'some' ? condition.part : condition);
  if (test?.kind !== 'test' || others.length > 0 || isFact(test.field)) return undefined;
  const field = test.field === `${OWNERS[list]}_session` ? 'session' : test.field;
  if (test.operator === 'in' && test.values.length === 1 && !next) {
    const value = opaque(storedAs(test.field, test.values[0]!));
    return { field, low: value, high: value };
  }
  if (test.operator !== '>=' || next?.kind !== 'test' || next.field !== field || next.operator !== '<=')
    return undefined;
  return { field, low: opaque(storedAs(field, test.value)), high: opaque(storedAs(field, next.value)) };
}

const holds = ({ field, low, high }: Lookup): Fragment => sql`${columnOf(field)} between ${low} and ${high}`;

const pageOf = ({ limit, offset }: PageQuery): Fragment =>
  sql`order by id limit ${opaque(sql`${limit}::int8`)} offset ${opaque(sql`${offset}::int8`)}`;

const isAfter = (id: Fragment, { after = 0 }: PageQuery): Fragment => sql`${id} > ${opaque(sql`${after}::int8`)}`;

function gather(query: PageQuery, lookup: Lookup): Fragment {
  const [listed, { record }] = [OWNERS[query.list], FIELDS[lookup.field]];
  const found = sql`select ${record === listed ? idOf(query.list) : sessionIdOf(record)} as id from ${tableOf(record)}
    where ${holds(lookup)} order by ${columnOf(lookup.field)} limit ${sql.unsafe(String(MOST_GATHERED + 1))}`;
  const distinct = record === listed || record === 'session' ? sql`found` : sql`(select distinct id from found) found`;
  const matches =
    record === listed || listed === 'session'
      ? sql`select id from ${distinct}`
      : sql`select unnest(array(select id from ${tableOf(listed)} where session_id = found.id)) as id from ${distinct}`;
  const ids = sql`array(select id from matches
    where (select count(*) from found) <= ${sql.unsafe(String(MOST_GATHERED))} and ${isAfter(sql`id`, query)} ${pageOf(query)})`;
  return sql`with found as materialized (${found}), matches as materialized (${matches})
    ${recordsById(query.list, [], ids, sql`, (select count(*)::float8 from matches) as total`)}`;
}

/** Whether a listed record passes, where the lookup may be on another table. */
function passes(listed: RecordKind, lookup: Lookup | undefined): Fragment {
  if (!lookup) return sql`true`;
  const { record } = FIELDS[lookup.field];
  if (record === listed) return holds(lookup);
  const joined = sql`(select true from ${tableOf(record)}
    where ${sessionIdOf(record)} = ${sessionIdOf(listed)} and (${holds(lookup)}) is true limit 1)`;
  // Few sessions have files.
  return listed === 'session' && record === 'malware' ? sql`(s.malware_count > 0 and ${joined})` : joined;
}

function walk(query: PageQuery, total: Fragment, lookup?: Lookup): Fragment {
  const listed = OWNERS[query.list];
  const record: RecordKind = lookup ? FIELDS[lookup.field].record : listed;
  const ids = sql`array(select id from (
      select ${idOf(query.list)}, ${passes(listed, lookup)} as passes from ${tableOf(listed)} where ${isAfter(idOf(query.list), query)}
      order by 1 limit ${sql.unsafe(String(LONGEST_WALK[record === listed ? 'own' : 'joined']))}) walked
    where passes ${pageOf(query)})`;
  return recordsById(query.list, [], ids, sql`, (${total})`);
}

async function hasFewRecords(run: Run, condition: Condition): Promise<boolean> {
  const test = asTermTest(condition);
  if (!test) return true;
  const [term] = await run<{ few: boolean }>(sql`
    select greatest(attacks + scans, attempts, malware) <= ${MOST_GATHERED}::int8 as few from ${termsPassing(test)} t`);
  return term?.few ?? true;
}

/** The page's rows, each with the total; none where the general way is needed. */
export async function quickPage(run: Run, query: PageQuery): Promise<CountedRow[]> {
  const { list, condition, limit, offset, sort } = query;
  if (sort || limit + offset > DEEPEST) return [];
  if (isEverything(condition)) return run(walk(query, storedTotalOf(list, condition)!));

  const lookup = asLookup(list, condition);
  if (!lookup) return [];
  if (INDEXED.includes(lookup.field) && (await hasFewRecords(run, condition))) return run(gather(query, lookup));
  const total = storedTotalOf(list, condition);
  const rows = total ? await run<CountedRow>(walk(query, total, lookup)) : [];
  return rows.length === limit || offset + rows.length === rows[0]?.total ? rows : [];
}
