import { setImmediate as pause } from 'node:timers/promises';
import type { FeedQuery, FeedQuestions, FilledDay } from '../../domain/feeds/questions.js';
import { between, oneOf, withValues } from '../../domain/query/condition.js';
import {
  INDICATOR_FIELDS,
  safetyRules,
  type AllowList,
  type DatedIndicator,
  type FeedDay,
  type Indicator,
  type IndicatorField,
  type SafetyRules,
} from '../../domain/feeds/indicators.js';
import { allOfBatches } from '../../domain/records.js';
import { SECONDS_A_DAY } from '../../domain/time.js';
import { sensorAddresses } from '../admin/sensors.js';
import { sql, type Run } from '../sql.js';
import type { Executors } from './execute.js';
import { listItems } from './items.js';
import type { Source } from './source.js';

const ATTACKS = oneOf('traffic_type', ['attack']);
const VALUES_A_STATEMENT = 10_000;
const inlineBytes = 16_384;

const readRules = async ({ postgres }: Source, allowList: AllowList): Promise<SafetyRules> =>
  safetyRules(allowList, await sensorAddresses(postgres));

/** In the order of their values, so that a feed stays the same for as long as they do. */
async function safeIndicators(
  source: Source,
  rules: SafetyRules,
  field: IndicatorField,
  { condition, minAttacks }: Omit<FeedQuery, 'allowList'>,
): Promise<Indicator[]> {
  const query = { field, condition, metrics: [], sort: { field, descending: false }, inlineBytes };
  const items = await listItems(source, { ...query, minAttacks: field === 'src_ip' ? minAttacks : 1 });
  const indicators: Indicator[] = [];
  for await (const batch of Array.isArray(items) ? [items] : items) {
    for (const item of batch) {
      const value = String(item[field]);
      if (rules[field](value)) indicators.push({ field, value, attacks: Number(item.numberAttacks) });
    }
    await pause();
  }
  return indicators;
}

const queryDays = (run: Run, days: number[]): Promise<FeedDay[]> =>
  run(sql`
    select day, coalesce(changed_at, day * 86400::int8)::float8 as "changedAt"
    from unnest(${days}::int4[]) as day left join feed_days using (day) order by day`);

export const FEED_EXECUTORS: Executors<keyof FeedQuestions> = {
  attackers: async (source, query) => safeIndicators(source, await readRules(source, query.allowList), 'src_ip', query),

  async datedIndicators(source, query) {
    const rules = await readRules(source, query.allowList);
    const dated: DatedIndicator[] = [];
    for (const field of INDICATOR_FIELDS) {
      const values = (await safeIndicators(source, rules, field, query)).map(({ value }) => value);
      for (let from = 0; from < values.length; from += VALUES_A_STATEMENT) {
        const condition = withValues(ATTACKS, field, values.slice(from, from + VALUES_A_STATEMENT));
        const items = await listItems(source, {
          field,
          condition,
          metrics: ['seen'],
          sort: { field, descending: false },
          inlineBytes,
        });
        for (const item of await allOfBatches(items)) {
          const [firstSeen, lastSeen] = [Date.parse(item.firstSeen!) / 1000, Date.parse(item.lastSeen!) / 1000];
          dated.push({ field, value: String(item[field]), firstSeen, lastSeen });
        }
      }
    }
    return dated;
  },

  feedIdentity: async ({ postgresCheap }) =>
    (await postgresCheap<{ identity: string }>(sql`select identity from store`))[0]!.identity,

  feedDays: ({ postgresCheap }, { days }) => queryDays(postgresCheap, days),

  async filledFeedDays(source, { days, allowList }) {
    const rules = await readRules(source, allowList);
    const filled: FilledDay[] = [];
    for (const { day, changedAt } of await queryDays(source.postgres, days)) {
      const query = { condition: between(day * SECONDS_A_DAY, (day + 1) * SECONDS_A_DAY - 1), minAttacks: 1 };
      const lists: Indicator[][] = [];
      for (const field of INDICATOR_FIELDS) lists.push(await safeIndicators(source, rules, field, query));
      filled.push({ day, changedAt, indicators: lists.flat() });
    }
    return filled;
  },
};
