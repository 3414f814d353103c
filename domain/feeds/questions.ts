// What the routes of the feeds ask of the store.
import type { Condition } from '../query/condition.js';
import type { FieldName } from '../query/fields.js';
import type { AllowList, DatedIndicator, FeedDay, Indicator } from './indicators.js';

export interface FeedQuery {
  condition: Condition;
  /** For addresses only. */
  minAttacks: number;
  allowList: AllowList;
}

export type FilledDay = FeedDay & { indicators: Indicator[] };

export interface FeedQuestions {
  attackers: { query: FeedQuery; answer: Indicator[] };
  datedIndicators: { query: FeedQuery; answer: DatedIndicator[] };
  feedIdentity: { query: object; answer: string };
  feedDays: { query: { days: number[] }; answer: FeedDay[] };
  filledFeedDays: { query: { days: number[]; allowList: AllowList }; answer: FilledDay[] };
}

/** The fields that each reads beside its condition's, so that it waits while those are being added to stored sessions. */
export const FIELDS_OF_FEEDS: Record<keyof FeedQuestions, readonly FieldName[]> = {
  attackers: [],
  datedIndicators: ['tag'],
  feedIdentity: [],
  feedDays: ['tag'],
  filledFeedDays: ['tag'],
};
