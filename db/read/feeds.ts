// Reads the indicators of the feeds. They come from the sessions in the key's scope, but what is unsafe to list, such as
// a sensor's address, is judged by the whole store.
import { setImmediate as pause } from 'node:timers/promises';
import {
  INDICATOR_FIELDS,
  isNamedProtocol,
  LONGEST_URL,
  safetyChecks,
  type AllowList,
  type DatedIndicator,
  type Indicator,
  type IndicatorField,
  type SafetyChecks,
} from '../../domain/feeds/indicators.js';
import { latestCredibleTime } from '../../domain/feeds/period.js';
import type { DatedFeedQuery, FeedQuestions, FeedState } from '../../domain/feeds/questions.js';
import { allOf, between, oneOf, withValues, type Condition } from '../../domain/query/condition.js';
import type { Item } from '../../domain/records.js';
import { SECONDS_A_DAY } from '../../domain/time.js';
import { sql } from '../sql.js';
import type { Executors } from './context.js';
import { listItems, type ItemsOptions } from './items.js';
import type { ScopedSnapshot } from './snapshot.js';

const VALUES_A_STATEMENT = 10_000;

/**
 * The field that each kind of indicator is read from. `malware_content` has a file's hash without scp's framing, and
 * `fetched_url` also has URLs that were typed but not downloaded.
 */
const COUNTED_FIELDS = { src_ip: 'src_ip', malware_hash: 'malware_content', download_url: 'fetched_url' } as const;

/** Makes a condition on `download_url` narrow the listed URLs themselves, as it does on /download-urls. */
function onFetchedUrls(condition: Condition): Condition {
  if (condition.kind === 'session') return condition;
  if (condition.kind === 'test')
    return condition.field === 'download_url' ? { ...condition, field: 'fetched_url' } : condition;
  if ('parts' in condition) return { ...condition, parts: condition.parts.map(onFetchedUrls) };
  const record = 'record' in condition && condition.record === 'download_url' ? { record: 'fetched_url' as const } : {};
  return { ...condition, ...record, part: onFetchedUrls(condition.part) };
}

/** The values that the matching attacks have. They are sorted, so that the same values always give the same feed. */
async function* itemsOf(
  snapshot: ScopedSnapshot,
  indicator: IndicatorField,
  condition: Condition,
  options: Partial<ItemsOptions> = {},
): AsyncIterable<[value: string, item: Item]> {
  const field = COUNTED_FIELDS[indicator];
  const items = await listItems(snapshot, {
    field,
    condition: allOf([
      oneOf('traffic_type', ['attack']),
      indicator === 'download_url' ? onFetchedUrls(condition) : condition,
    ]),
    metrics: [],
    sort: { field, descending: false },
    // A longer URL comes as a reference to its text, which fails the safety check as the URL itself would.
    inlineBytes: LONGEST_URL,
    ...options,
  });
  for await (const batch of Array.isArray(items) ? [items] : items) {
    for (const item of batch) yield [String(item[field]), item];
    // Judging URLs takes a while, and other requests must get a turn.
    await pause();
  }
}

export async function readSafetyChecks({ postgres }: ScopedSnapshot, allowList: AllowList): Promise<SafetyChecks> {
  // Every address that a sensor has logged, hidden or published, or is suspected to have.
  const rows = await postgres<{ address: string }>(sql`
    select address from sensor_addresses union select address from suspected_addresses`);
  // Allowing a file in scp's framing allows its content, since that is what would be listed.
  const contents = await postgres<{ hash: string }>(sql`
    select content_hash as hash from samples where hash = any(${allowList.hashes}::text[])`);
  return safetyChecks(
    { ...allowList, hashes: [...allowList.hashes, ...contents.map(({ hash }) => hash)] },
    rows.map(({ address }) => address),
  );
}

function* slicesOf(indicators: Indicator[]): Iterable<Map<string, Indicator>> {
  for (let from = 0; from < indicators.length; from += VALUES_A_STATEMENT) {
    yield new Map(indicators.slice(from, from + VALUES_A_STATEMENT).map((one) => [one.value, one]));
  }
}

async function describeFiles({ postgres }: ScopedSnapshot, files: Indicator[]): Promise<void> {
  for (const slice of slicesOf(files)) {
    const rows = await postgres<{ listed: string; file: Indicator['file'] | null; isDelivered: boolean }>(sql`
      select listed, (
          select json_build_object('md5', content_md5, 'sha1', content_sha1, 'size', content_size)
          from samples where content_hash = listed limit 1) as file,
        exists (select from malware where malware_hash = listed and malware_delivered = 'true')
          or exists (select from samples where content_hash = listed and hash <> listed) as "isDelivered"
      from unnest(${[...slice.keys()]}::text[]) as listed`);
    for (const { listed, file, isDelivered } of rows)
      Object.assign(slice.get(listed)!, { file: file ?? undefined, isOnlyRedirected: !isDelivered });
  }
}

function indicatorOf(field: IndicatorField, value: string, item: Item): Indicator {
  return { field, value, attacks: Number(item.numberAttacks), tag: [], technique: [], protocol: [] };
}

export async function safeIndicators(
  snapshot: ScopedSnapshot,
  isSafe: SafetyChecks,
  field: IndicatorField,
  condition: Condition,
  minAttacks?: number,
): Promise<Indicator[]> {
  const indicators: Indicator[] = [];
  for await (const [value, item] of itemsOf(snapshot, field, condition, { minAttacks })) {
    if (isSafe[field](value)) indicators.push(indicatorOf(field, value, item));
  }
  if (field === 'malware_hash') await describeFiles(snapshot, indicators);
  return indicators;
}

/** Gives indicators of one field the tags, techniques and protocols of their attacks that pass the condition. */
async function addDetails(snapshot: ScopedSnapshot, indicators: Indicator[], condition: Condition): Promise<void> {
  if (indicators.length === 0) return;
  const byValue = new Map(indicators.map((one) => [one.value, one]));
  const { field } = indicators[0]!;
  for (const by of ['tag', 'technique', 'protocol'] as const) {
    if (by === 'protocol' && field !== 'src_ip') continue;
    for await (const [value, item] of itemsOf(snapshot, field, condition, { by, top: Number.MAX_SAFE_INTEGER })) {
      if (by !== 'protocol' || isNamedProtocol(String(item[by]))) byValue.get(value)?.[by].push(String(item[by]));
    }
    for (const indicator of indicators) indicator[by].sort();
  }
}

const secondsOf = (time: string | undefined): number => Date.parse(time!) / 1000;

async function withDates(
  snapshot: ScopedSnapshot,
  field: IndicatorField,
  chosen: Map<string, Indicator>,
  now: number,
): Promise<DatedIndicator[]> {
  const upTo = (time: number, listed: string[]): Condition =>
    withValues(between(0, time), COUNTED_FIELDS[field], listed);
  const ever = upTo(latestCredibleTime(now), [...chosen.keys()]);
  const indicators: DatedIndicator[] = [];
  const ahead = new Map<string, DatedIndicator>();
  for await (const [value, item] of itemsOf(snapshot, field, ever, { metrics: ['seen'] })) {
    const [firstSeen, lastSeen] = [secondsOf(item.firstSeen), secondsOf(item.lastSeen)];
    const dates = { firstSeen, lastSeen, lastSeenByNow: lastSeen > now ? 0 : lastSeen };
    indicators.push({ ...indicatorOf(field, value, item), ...dates, file: chosen.get(value)!.file });
    if (lastSeen > now) ahead.set(value, indicators.at(-1)!);
  }
  if (ahead.size > 0) {
    for await (const [value, item] of itemsOf(snapshot, field, upTo(now, [...ahead.keys()]), { metrics: ['seen'] })) {
      ahead.get(value)!.lastSeenByNow = secondsOf(item.lastSeen);
    }
  }
  await addDetails(snapshot, indicators, ever);
  return indicators;
}

/** The query chooses which indicators are listed. Each one's dates and tags come from all its attacks. */
async function datedIndicators(snapshot: ScopedSnapshot, query: DatedFeedQuery): Promise<DatedIndicator[]> {
  const isSafe = await readSafetyChecks(snapshot, query.allowList);
  const dated: DatedIndicator[][] = [];
  for (const field of INDICATOR_FIELDS) {
    const chosen = await safeIndicators(
      snapshot,
      isSafe,
      field,
      query.condition,
      field === 'src_ip' ? query.minAttacks : 1,
    );
    for (const slice of slicesOf(chosen.filter((one) => query.listsRedirected || !one.isOnlyRedirected))) {
      dated.push(await withDates(snapshot, field, slice, query.now));
    }
  }
  return dated.flat();
}

export const FEED_EXECUTORS: Executors<keyof FeedQuestions> = {
  attackers: async (snapshot, { allowList, condition, minAttacks }) =>
    safeIndicators(snapshot, await readSafetyChecks(snapshot, allowList), 'src_ip', condition, minAttacks),

  datedIndicators,

  async dailyIndicators(snapshot, { days, allowList, withTags }) {
    const isSafe = await readSafetyChecks(snapshot, allowList);
    const daily: Indicator[][] = [];
    for (const day of days) {
      const onDay = between(day * SECONDS_A_DAY, (day + 1) * SECONDS_A_DAY - 1);
      const lists: Indicator[][] = [];
      for (const field of INDICATOR_FIELDS) lists.push(await safeIndicators(snapshot, isSafe, field, onDay));
      if (withTags) for (const indicators of lists) await addDetails(snapshot, indicators, onDay);
      daily.push(lists.flat());
    }
    return daily;
  },

  feedDays: ({ postgresCheap }, { days }) =>
    postgresCheap(sql`
      select day, coalesce(changed_at, day * 86400::int8)::float8 as "changedAt"
      from unnest(${days}::int4[]) as day left join feed_days using (day) order by day`),

  feedState: async ({ postgresCheap }) =>
    (
      await postgresCheap<FeedState>(sql`select identity as store, feeds_revised_at::float8 as "revisedAt" from store`)
    )[0]!,
};
