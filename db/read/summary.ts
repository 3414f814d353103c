// A summary is the totals, a series and several top lists of one selection, which one statement counts. The lists are
// ranked, and the series is filled, by the code that answers their own operations, so the two always agree.
import { allOf } from '../../domain/query/condition.js';
import { FIELDS } from '../../domain/query/fields.js';
import type { SummaryList } from '../../domain/query/question.js';
import type { Item, Summary, Value } from '../../domain/records.js';
import { integer, listOf, nameOf, sql, type Fragment } from '../sql.js';
import type { Executors } from './context.js';
import { withCounts } from './counting.js';
import { itemMaker, itemsStatement, topItems, type ItemRow, type ItemsOptions } from './items.js';
import { canBeLong, inlineBytesFor } from './long-texts.js';
import { fillSeries } from './series.js';
import { selectOnce } from './shared-selection.js';

const MOST_INTERVALS = 2500;

/** The statement's parts are stacked, so they have the same columns. These are the columns, with each one's null. */
const COLUMNS = {
  ...{ rank: sql`null::int8`, attacks: sql`null::int8`, scans: sql`null::int8`, number: sql`null::int8` },
  ...{ first_seen: sql`null::int8`, last_seen: sql`null::int8` },
  ...{ key0: sql`null`, text0: sql`null`, first: sql`null`, first_text: sql`null`, detail: sql`null` },
};
type Column = keyof typeof COLUMNS;

/** Some rows of the statement: the query, and which of its columns goes into which of the statement's. */
type Part = [rows: Fragment, columns: Partial<Record<Column, string>>];
type Row = ItemRow & { part: number; number: Value | null; detail: string | null };

const COUNTS = { attacks: 'attacks', scans: 'scans' };

const columnsOfList = ({ field }: SummaryList): Part[1] => ({
  ...COUNTS,
  rank: 'rank',
  [FIELDS[field].type === 'integer' ? 'number' : 'key0']: 'key0',
  ...(canBeLong(field) && { text0: 'text0' }),
  ...(field === 'script_id' && { first: 'first', first_text: 'first_text' }),
  ...(field === 'planted_key' && { detail: 'first' }),
});

function stacked([rows, columns]: Part, place: number): Fragment {
  const filled = Object.entries(COLUMNS).map(([name, none]) => {
    const own = columns[name as Column];
    return sql`${own ? nameOf(own) : none} as ${nameOf(name)}`;
  });
  return sql`select ${integer(place)} as part, ${listOf(filled)} from (${rows}) one_part`;
}

export const readSummary: Executors<'summary'>['summary'] = async (snapshot, query) => {
  const { interval } = query;
  const condition = allOf([query.condition, query.window]);
  const items = [...query.lists, ...query.rising, ...query.new].reduce((sum, { top }) => sum + top, 0);
  const common = { condition, metrics: [], inlineBytes: inlineBytesFor(2 * items) };

  const { definitions, selected, count } = await selectOnce(
    snapshot,
    condition,
    query.lists.map(({ field }) => field),
  );
  const parts: Part[] = [
    [
      (await count({ fields: [], condition, metrics: ['seen'] })).counted,
      { ...COUNTS, first_seen: 'first_seen', last_seen: 'last_seen' },
    ],
    [sql`select count(*) as total from ${selected('attempt')}`, { number: 'total' }],
    [sql`select count(*) as total from ${selected('malware')}`, { number: 'total' }],
  ];
  for (const list of query.lists)
    parts.push([
      (await itemsStatement(snapshot, { ...common, ...list, isRanked: true }, count)).statement,
      columnsOfList(list),
    ]);
  if (interval) {
    const { counted } = await count({ fields: [], interval, condition, metrics: [] });
    const cells = sql`select * from (${counted}) t order by "time" limit ${integer(MOST_INTERVALS + 1)}`;
    parts.push([cells, { ...COUNTS, rank: 'time', number: 'time' }]);
  }
  const rows = await snapshot.run<Row>(
    sql`with ${listOf(definitions)} ${sql` union all `.join(parts.map(stacked))} order by part, rank`,
  );
  const [totals, attempts, malware, ...others] = parts.map((_, place) => rows.filter(({ part }) => part === place));

  const lists = query.lists.map((list, place): [string, Item[]] => [
    list.field,
    others[place]!.map((row) => ({ ...row, key0: row.key0 ?? row.number!, first: row.first ?? row.detail! })).map(
      itemMaker({ ...common, ...list }),
    ),
  ]);

  /** These lists have periods of their own, and so another selection. */
  async function trends(asked: SummaryList[], options: Partial<ItemsOptions>): Promise<Record<string, Item[]>> {
    const ranked: Record<string, Item[]> = {};
    for (const list of asked)
      ranked[list.field] = await topItems(snapshot, { ...common, condition: query.condition, ...options, ...list });
    return ranked;
  }

  const cells = interval ? others.at(-1)!.map(({ attacks, scans, number }) => ({ attacks, scans, time: number! })) : [];
  const summary: Summary = {
    totals: {
      ...withCounts({}, totals![0] ?? { attacks: 0, scans: 0 }),
      numberAttempts: `${attempts![0]!.number}`,
      numberMalware: `${malware![0]!.number}`,
    },
    series: interval && (await fillSeries(snapshot, { interval, condition, metrics: [], most: MOST_INTERVALS }, cells)),
    lists: Object.fromEntries(lists),
    rising: await trends(query.rising, { compares: true, sort: { field: 'change', descending: true } }),
    new: await trends(query.new, { isNew: true }),
  };
  return summary;
};
