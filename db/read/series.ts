// Counts sessions in each hour, day, week or month, and fills the gaps with zeros.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '../../domain/errors.js';
import { between, EVERYTHING } from '../../domain/query/condition.js';
import type { SeriesQuery } from '../../domain/query/question.js';
import type { Interval, SeriesItem, Value } from '../../domain/records.js';
import { isoTime, SECONDS_A_DAY } from '../../domain/time.js';
import { MOST_AT_ONCE } from '../plan/strategies.js';
import { sql } from '../sql.js';
import { count, withCounts, type CountedRow } from './counting.js';
import { itemMaker, topRows } from './items.js';
import type { ScopedSnapshot } from './snapshot.js';

const MAX_SERIES_ITEMS = 100_000;
const LENGTHS = { hour: 3600, day: SECONDS_A_DAY, week: 7 * SECONDS_A_DAY };
/** 1970 began on a Thursday, and weeks begin on Monday. */
const SINCE_MONDAY = 3 * SECONDS_A_DAY;

type Cell = CountedRow & { time: number | string; key0?: Value };

interface ChosenValue {
  stored?: Value;
  key: object;
}

const ALL_SESSIONS: ChosenValue[] = [{ key: {} }];

/** The start of the interval that holds a time, or of the one that comes `later` intervals after it. */
function startOf(interval: Interval, time: number, later: number = 0): number {
  const date = new Date(time * 1000);
  if (interval === 'month') return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later) / 1000;
  const shift = interval === 'week' ? SINCE_MONDAY : 0;
  return (Math.floor((time + shift) / LENGTHS[interval]) + later) * LENGTHS[interval] - shift;
}

/** How many sensors had any session in each interval. It ignores the filters, so a reader can tell an outage from a lull. */
async function countSensors(
  snapshot: ScopedSnapshot,
  interval: Interval,
  times: number[],
): Promise<Map<number, string>> {
  const condition = between(times[0]!, startOf(interval, times.at(-1)!, 1) - 1);
  const { counted } = await count(snapshot, { fields: ['sensor'], interval, condition, metrics: [] });
  const rows = await snapshot.run<{ time: Value; sensors: Value }>(
    sql`select "time", count(*) as sensors from (${counted}) t group by 1`,
  );
  return new Map(rows.map((row) => [Number(row.time), String(row.sensors)]));
}

/** The values of `by` that get items, largest first. Without `by`, one entry stands for all sessions. */
async function chooseValues(snapshot: ScopedSnapshot, { by, condition, top }: SeriesQuery): Promise<ChosenValue[]> {
  if (!by) return ALL_SESSIONS;
  const query = { field: by, condition, metrics: [], top: Math.min(top ?? Infinity, MAX_SERIES_ITEMS + 1) };
  const toItem = itemMaker({ field: by, condition: EVERYTHING, metrics: [] });
  return (await topRows(snapshot, query)).map((row) => ({ stored: row.stored, key: { [by]: toItem(row)[by] } }));
}

type SeriesOptions = SeriesQuery & { through?: 'malware'; most?: number };

function checkLength(length: number, { most }: SeriesOptions): void {
  if (length <= (most ?? MAX_SERIES_ITEMS)) return;
  const remedies = `a longer interval${most ? ' or a later start' : ', a later start, or top with by'}`;
  throw new InputError(`The series would have over ${most ?? MAX_SERIES_ITEMS} items: use ${remedies}.`);
}

export async function listSeries(snapshot: ScopedSnapshot, query: SeriesOptions): Promise<SeriesItem[]> {
  const { interval, condition, by, top, through, most = MAX_SERIES_ITEMS } = query;
  const metrics = query.metrics.filter((metric) => metric !== 'sensors');
  const values = await chooseValues(snapshot, query);
  checkLength(values.length, query);
  const only = by && values.length === top ? values.map((value) => value.stored!) : undefined;
  const { counted } = await count(snapshot, { fields: by ? [by] : [], interval, condition, metrics, only, through });
  const cells = await snapshot.run<Cell>(sql`select * from (${counted}) t order by "time" limit ${most + 1}::int8`);
  return fillSeries(snapshot, query, cells, values);
}

/** Makes an item for each value in each interval, from the counts of those that have sessions, which are in time order. */
export async function fillSeries(
  snapshot: ScopedSnapshot,
  query: SeriesOptions,
  cells: Cell[],
  values: ChosenValue[] = ALL_SESSIONS,
): Promise<SeriesItem[]> {
  const { interval, fill, metrics } = query;
  checkLength(cells.length, query);
  if (values.length === 0 || (cells.length === 0 && !fill)) return [];

  const times: number[] = [];
  const [first, last] = fill ? [fill.first, fill.last] : [Number(cells[0]!.time), Number(cells.at(-1)!.time)];
  for (let time = startOf(interval, first); time <= last; time = startOf(interval, time, 1)) {
    checkLength(times.push(time) * values.length, query);
  }
  const sensors = query.metrics.includes('sensors') ? await countSensors(snapshot, interval, times) : undefined;

  const zeros: CountedRow = {
    attacks: 0,
    scans: 0,
    ...(metrics.includes('ips') && { ips: 0 }),
    ...(metrics.includes('records') && { records: 0 }),
  };
  const items: SeriesItem[] = [];
  let unread = 0;
  for (const start of times) {
    const counts = new Map<Value | undefined, Cell>();
    for (; unread < cells.length && Number(cells[unread]!.time) === start; unread += 1)
      counts.set(cells[unread]!.key0, cells[unread]!);
    const time = isoTime(start);
    for (const { stored, key } of values) {
      const item: SeriesItem = withCounts({ time, ...key }, counts.get(stored) ?? zeros);
      if (sensors) item.numberSensors = sensors.get(start) ?? '0';
      // A long series must not hold up other requests.
      if (items.push(item) % MOST_AT_ONCE === 0) await nextTurn();
    }
  }
  return items;
}
