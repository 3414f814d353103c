import type { Condition } from '../../domain/query/condition.js';
import type { DimensionField } from '../../domain/query/dimensions.js';
import { InputError } from '../../domain/errors.js';
import { FIELDS } from '../../domain/query/fields.js';
import type { Counts, Interval, Metric, SeriesItem, Value } from '../../domain/records.js';
import { isoTime, SECONDS_A_DAY } from '../../domain/time.js';
import { sql, type Reader, type Run } from '../sql.js';
import { keyOf, listsEmptyValue } from '../schema/terms.js';
import { count, countColumns } from './counting.js';
import { queryItems, withValues } from './items.js';
import { between } from './stored-counts.js';

const MAX_SERIES_ITEMS = 100_000;

export interface SeriesQuery {
  interval: Interval;
  condition: Condition;
  metrics: readonly Metric[];
  by?: DimensionField;
  top?: number;
}

type Cell = Counts & { time: number; key?: string };

const LENGTHS = { hour: 3600, day: SECONDS_A_DAY, week: 7 * SECONDS_A_DAY };

function next(interval: Interval, start: number): number {
  if (interval !== 'month') return start + LENGTHS[interval];
  const date = new Date(start * 1000);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1) / 1000;
}

function tooMany(): never {
  throw new InputError(
    `The series would have over ${MAX_SERIES_ITEMS} items: use a longer interval, a later start, or top with by.`,
  );
}

/** Whatever the filters, so that an outage does not look like peace. */
async function countSensors(run: Run, interval: Interval, times: number[]): Promise<Map<number, string>> {
  const condition = between(times[0]!, next(interval, times.at(-1)!) - 1);
  const rows = await run<{ time: number; sensors: string }>(sql`
    select time::float8, count(*) as sensors from (${count({ field: 'sensor', interval, condition, metrics: [] })}) t group by 1`);
  return new Map(rows.map((row) => [row.time, row.sensors]));
}

export async function querySeries(
  run: Run,
  { interval, condition, metrics, by, top }: SeriesQuery,
): Promise<SeriesItem[]> {
  if (!by && top !== undefined) throw new InputError('top needs by, the dimension whose largest values to keep.');
  const most = Math.min(top ?? Infinity, MAX_SERIES_ITEMS + 1);
  const values: (Value | undefined)[] = by
    ? (await queryItems(run, { field: by, condition, metrics: [], top: most })).map((item) => item[by])
    : [undefined];
  if (values.length > MAX_SERIES_ITEMS) tooMany();
  const narrowed = by && values.length === top ? withValues(condition, by, values as Value[]) : condition;

  const cells = await run<Cell>(sql`
    select t.time::float8, ${by ? sql`t.key::text,` : sql``} ${countColumns(metrics)}
    from (${count({ field: by, interval, condition: narrowed, metrics })}) t
    ${by && FIELDS[by].type === 'text' && !listsEmptyValue(by) ? sql`where t.key <> ''` : sql``}
    order by 1 limit ${MAX_SERIES_ITEMS + 1}::int8`);
  if (cells.length === 0) return [];
  if (cells.length > MAX_SERIES_ITEMS) tooMany();
  const times: number[] = [];
  for (let time = cells[0]!.time; time <= cells.at(-1)!.time; time = next(interval, time)) {
    if (times.push(time) * values.length > MAX_SERIES_ITEMS) tooMany();
  }
  const sensors = metrics.includes('sensors') ? await countSensors(run, interval, times) : undefined;

  const zeros: Counts = {
    numberAttacks: '0',
    numberScans: '0',
    ...(metrics.includes('ips') && { numberIps: '0' }),
    ...(metrics.includes('records') && { numberRecords: '0' }),
  };
  const places = new Map(values.map((value, place) => [value === undefined ? value : keyOf(value), place]));
  const items: SeriesItem[] = [];
  let unread = 0;
  for (const start of times) {
    const counts: Counts[] = [];
    for (; cells[unread]?.time === start; unread += 1) {
      const { time, key, ...counted } = cells[unread]!;
      counts[places.get(key)!] = counted;
    }
    const time = isoTime(start);
    values.forEach((value, place) => {
      const item: SeriesItem = Object.assign(by ? { time, [by]: value } : { time }, counts[place] ?? zeros);
      if (sensors) item.numberSensors = sensors.get(start) ?? '0';
      items.push(item);
    });
    // A long series must not hold up other requests.
    if (items.length % 10_000 < values.length) await new Promise(setImmediate);
  }
  return items;
}

export const timeseries = (reader: Reader, query: SeriesQuery): Promise<SeriesItem[]> =>
  reader.costly((run) => querySeries(run, query));
