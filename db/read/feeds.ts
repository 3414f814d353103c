import { setImmediate as pause } from 'node:timers/promises';
import { oneOf, type Condition } from '../../domain/query/condition.js';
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
import { SECONDS_A_DAY } from '../../domain/time.js';
import { sensorAddresses } from '../admin/sensors.js';
import { sql, type Reader, type Run } from '../sql.js';
import { queryAllItems, queryItems, withValues } from './items.js';
import { between } from './stored-counts.js';

export interface FeedQuery {
  condition: Condition;
  /** For addresses only. */
  minAttacks: number;
  allowList: AllowList;
}

export type FilledDay = FeedDay & { indicators: Indicator[] };

const ATTACKS = oneOf('traffic_type', ['attack']);
/** Other requests get a turn this often while values are judged. */
const TURN_MILLISECONDS = 5;
const VALUES_A_STATEMENT = 10_000;

function* slices<Element>(all: Element[], size: number): Iterable<Element[]> {
  for (let from = 0; from < all.length; from += size) yield all.slice(from, from + size);
}

const readRules = async (run: Run, allowList: AllowList): Promise<SafetyRules> =>
  safetyRules(allowList, await sensorAddresses(run));

/** In the order of their values, so that a feed stays the same for as long as they do. */
async function safeIndicators(
  run: Run,
  rules: SafetyRules,
  field: IndicatorField,
  { condition, minAttacks }: Omit<FeedQuery, 'allowList'>,
): Promise<Indicator[]> {
  const least = field === 'src_ip' ? minAttacks : 1;
  const items = await queryAllItems(run, { field, condition, metrics: [], sort: { field, descending: false } });
  const indicators: Indicator[] = [];
  let turnBegan = performance.now();
  for (const item of items) {
    const [value, attacks] = [String(item[field]), Number(item.numberAttacks)];
    if (attacks >= least && rules[field](value)) indicators.push({ field, value, attacks });
    if (performance.now() - turnBegan < TURN_MILLISECONDS) continue;
    await pause();
    turnBegan = performance.now();
  }
  return indicators;
}

export const listAttackers = (reader: Reader, query: FeedQuery): Promise<Indicator[]> =>
  reader.costly(async (run) => safeIndicators(run, await readRules(run, query.allowList), 'src_ip', query));

/** The query chooses the indicators, but their dates are of all time. */
export const listDatedIndicators = (reader: Reader, query: FeedQuery): Promise<DatedIndicator[]> =>
  reader.costly(async (run) => {
    const rules = await readRules(run, query.allowList);
    const dated: DatedIndicator[] = [];
    for (const field of INDICATOR_FIELDS) {
      for (const slice of slices(await safeIndicators(run, rules, field, query), VALUES_A_STATEMENT)) {
        const values = slice.map(({ value }) => value);
        const condition = withValues(ATTACKS, field, values);
        const sort = { field, descending: false };
        for (const item of await queryItems(run, { field, condition, metrics: ['seen'], sort })) {
          const [firstSeen, lastSeen] = [Date.parse(item.firstSeen!) / 1000, Date.parse(item.lastSeen!) / 1000];
          dated.push({ field, value: String(item[field]), firstSeen, lastSeen });
        }
      }
    }
    return dated;
  });

/** The UUID that this store's ids derive from. A backup keeps it. */
export async function feedIdentity(reader: Reader): Promise<string> {
  const [row] = await reader.cheap<{ identity: string }>(sql`select identity from store`);
  return row!.identity;
}

const queryDays = (run: Run, days: number[]): Promise<FeedDay[]> =>
  run(sql`
    select day, coalesce(changed_at, day * 86400::int8)::float8 as "changedAt"
    from unnest(${days}::int4[]) as day left join feed_days using (day) order by day`);

export const listFeedDays = (reader: Reader, days: number[]): Promise<FeedDay[]> => queryDays(reader.cheap, days);

/** On one snapshot, so that a timestamp never goes with older indicators. */
export const fillFeedDays = (reader: Reader, days: number[], allowList: AllowList): Promise<FilledDay[]> =>
  reader.costly(async (run) => {
    const rules = await readRules(run, allowList);
    const filled: FilledDay[] = [];
    for (const { day, changedAt } of await queryDays(run, days)) {
      const query = { condition: between(day * SECONDS_A_DAY, (day + 1) * SECONDS_A_DAY - 1), minAttacks: 1 };
      const lists: Indicator[][] = [];
      for (const field of INDICATOR_FIELDS) lists.push(await safeIndicators(run, rules, field, query));
      filled.push({ day, changedAt, indicators: lists.flat() });
    }
    return filled;
  });
