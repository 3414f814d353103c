// The ways in which a general plan can find a page of records or a list of items, and when each is chosen.
import { FIELDS } from '../../domain/query/fields.js';
import type { ItemsQuery, PageQuery, Question } from '../../domain/query/question.js';
import { metricsOfSort, type Metric } from '../../domain/records.js';

/** Up to this many items come off the top of an index, and this many records off the start of a table. */
export const MOST_QUICK_ROWS = 1000;
/** A list that cannot be longer than this is fetched in one go. */
export const MOST_AT_ONCE = 2000;
/** The metrics that count distinct values, which costs far more than counting sessions. */
export const DISTINCT_METRICS: readonly Metric[] = ['ips', 'sensors', 'days'];

/**
 * - `count-only`: the page is empty, so only its total is counted.
 * - `id-blocks`: counts the records in each block of ids, and so reaches a deep offset without sorting all before it.
 * - `one-scan`: counts the records and keeps the lowest ids in the same scan. Only DuckDB can do that.
 * - `sort`: sorts for the page's ids, and counts the total in a second statement.
 */
export type PageStrategy = 'count-only' | 'id-blocks' | 'one-scan' | 'sort';

export function pageStrategy({ sort, limit, offset, after }: PageQuery, isOnColumnStore: boolean): PageStrategy {
  if (limit === 0 && after === undefined) return 'count-only';
  if (!sort && offset > MOST_QUICK_ROWS) return 'id-blocks';
  return isOnColumnStore && !sort && after === undefined ? 'one-scan' : 'sort';
}

/**
 * - `long-list`: one statement, whose rows are read in batches while they are sent.
 * - `rank`: one statement counts and ranks every value.
 * - `candidates`: for a ranking by addresses. It counts addresses only for the values with the most sessions, and
 *   falls back on `rank` where another value could still win.
 * - `…-then-count`: ranks first, and then makes the other distinct counts for the winners alone.
 */
export type ItemsStrategy = 'long-list' | `${'rank' | 'candidates'}${'' | '-then-count'}`;

export function itemsStrategy({ field, value, by, top = Infinity, sort, metrics }: ItemsQuery): ItemsStrategy {
  if (value !== undefined) return by && top > MOST_AT_ONCE ? 'long-list' : 'rank';
  if (top > MOST_AT_ONCE) return 'long-list';
  // An address has few values of a session's own field, so for those fields candidates save no time.
  const isByAddresses = sort?.field === 'numberIps' && sort.descending && !by && FIELDS[field].record !== 'session';
  const ranking = isByAddresses ? 'candidates' : 'rank';
  const countsMore = metrics.some((one) => DISTINCT_METRICS.includes(one) && !metricsOfSort(sort).includes(one));
  return countsMore ? `${ranking}-then-count` : ranking;
}

/** Whether the answer can be large and is held while it is sent, so that it must queue. An export is read as it goes. */
export function mayBeLong(question: Question): boolean {
  if (question.kind === 'page' || question.kind === 'changes') return question.limit > MOST_QUICK_ROWS;
  if (question.kind !== 'items')
    return ['series', 'replay', 'attackers', 'datedIndicators', 'dailyIndicators'].includes(question.kind);
  return (question.top ?? Infinity) > MOST_QUICK_ROWS && (question.value === undefined || question.by !== undefined);
}
