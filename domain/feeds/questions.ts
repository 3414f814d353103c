// What the routes of the feeds ask of the store.
import type { Condition } from '../query/condition.js';
import type { FieldName } from '../query/fields.js';
import type { AllowList, DatedIndicator, FeedDay, Indicator } from './indicators.js';

export interface FeedQuery {
  condition: Condition;
  /** An address with fewer attacks is left out. Hashes and URLs need only one. */
  minAttacks: number;
  allowList: AllowList;
}

export interface DatedFeedQuery extends FeedQuery {
  /** Whether files that only shell redirects wrote are wanted. */
  listsRedirected: boolean;
  /** In seconds since 1970. */
  now: number;
}

export interface FeedState {
  /** The UUID that this store's ids derive from. A backup keeps it. */
  store: string;
  /** When a write last deleted an attack or removed a value from one, in seconds since 1970. */
  revisedAt: number;
}

export interface FeedQuestions {
  attackers: { query: FeedQuery; answer: Indicator[] };
  datedIndicators: { query: DatedFeedQuery; answer: DatedIndicator[] };
  /** One list for each of the days, which are counted from 1970. */
  dailyIndicators: { query: { days: number[]; allowList: AllowList; withTags: boolean }; answer: Indicator[][] };
  feedDays: { query: { days: number[] }; answer: FeedDay[] };
  feedState: { query: object; answer: FeedState };
}

const OF_INDICATORS: readonly FieldName[] = ['tag', 'technique', 'fetched_url', 'malware_delivered', 'malware_content'];

/** The fields that each question reads, beside those in its condition. It must wait while background work rewrites them. */
export const FIELDS_OF_FEEDS: Record<keyof FeedQuestions, readonly FieldName[]> = {
  // The upgrade that fills this field also finds the sensors' suspected addresses, which the list must leave out.
  attackers: ['fetched_url'],
  datedIndicators: OF_INDICATORS,
  dailyIndicators: OF_INDICATORS,
  feedDays: OF_INDICATORS,
  feedState: [],
};
