// A summary is the totals, a series and several top lists of one selection. Each part is counted by the code that
// answers its own operation, so the two always agree.
import { allOf } from '../../domain/query/condition.js';
import type { SummaryList } from '../../domain/query/question.js';
import type { Item, Summary } from '../../domain/records.js';
import type { Executors } from './context.js';
import { count, withCounts, type CountedRow } from './counting.js';
import { topItems, type ItemsOptions } from './items.js';
import { inlineBytesFor } from './long-texts.js';
import { countRecords } from './page.js';
import { listSeries } from './series.js';

const MOST_INTERVALS = 2500;

export const readSummary: Executors<'summary'>['summary'] = async (snapshot, query) => {
  const { interval } = query;
  const condition = allOf([query.condition, query.window]);
  const items = [...query.lists, ...query.rising, ...query.new].reduce((sum, { top }) => sum + top, 0);

  async function rank(lists: SummaryList[], options: Partial<ItemsOptions>): Promise<Record<string, Item[]>> {
    const ranked: Record<string, Item[]> = {};
    for (const list of lists) {
      const asked = { condition, metrics: [], inlineBytes: inlineBytesFor(2 * items), ...options, ...list };
      ranked[list.field] = await topItems(snapshot, asked);
    }
    return ranked;
  }

  const { counted } = await count(snapshot, { fields: [], condition, metrics: ['seen'] });
  const [all = { attacks: 0, scans: 0 }] = await snapshot.run<CountedRow>(counted);
  const summary: Summary = {
    totals: {
      ...withCounts({}, all),
      numberAttempts: `${await countRecords(snapshot, { list: 'attempts', condition })}`,
      numberMalware: `${await countRecords(snapshot, { list: 'malware', condition })}`,
    },
    series: interval && (await listSeries(snapshot, { interval, condition, metrics: [], most: MOST_INTERVALS })),
    lists: await rank(query.lists, {}),
    rising: await rank(query.rising, {
      condition: query.condition,
      compares: true,
      sort: { field: 'change', descending: true },
    }),
    new: await rank(query.new, { condition: query.condition, isNew: true }),
  };
  return summary;
};
