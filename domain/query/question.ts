// Everything that a route can ask of the store, and what each question is answered with.
import type { Replay, SampleOutline, ServedSample } from '../captures/served.js';
import type { FeedQuestions } from '../feeds/questions.js';
import type { Highlight, HighlightsQuery } from '../highlights/highlight.js';
import type {
  Batches,
  Distribution,
  ExportedEvent,
  Include,
  Interval,
  Item,
  ItemDetails,
  Metric,
  Profile,
  RecordList,
  Records,
  RelatedAddress,
  SeriesItem,
  SessionCount,
  Sort,
  Summary,
  TimelineEvent,
  Value,
} from '../records.js';
import type { ReportQuestions } from '../reports/facts.js';
import type { Span } from '../time.js';
import type { Condition } from './condition.js';
import type { CountedField, DimensionField, ProfiledField } from './dimensions.js';
import type { FieldName } from './fields.js';

export interface PageQuery {
  list: RecordList;
  condition: Condition;
  include: readonly Include[];
  limit: number;
  offset: number;
  sort?: Sort<FieldName>;
  /** Only records with a greater id. */
  after?: number;
  /** The total number of matches, if a cursor carried it over from the first page. It is then not counted again. */
  total?: number;
}

export interface Page {
  records: Batches<Records[RecordList]>;
  total: number;
  /** The id of the page's last record. */
  lastId?: number;
  hasMore: boolean;
}

export interface ItemsQuery {
  field: CountedField;
  condition: Condition;
  metrics: readonly Metric[];
  /** Asks for this value's item alone. For `commands` it is a substring. */
  value?: Value;
  top?: number;
  sort?: Sort<keyof Item>;
  by?: DimensionField;
  /**
   * The period of `start` and `end`, given with `compares` and `isNew`. Those also look at earlier sessions, so
   * `condition` then has no bounds on time.
   */
  period?: Span;
  compares?: boolean;
  isNew?: boolean;
  minAttacks?: number;
  maxAttacks?: number;
}

export interface SeriesQuery {
  interval: Interval;
  condition: Condition;
  metrics: readonly Metric[];
  by?: DimensionField;
  top?: number;
  /** Every interval of this period gets an item, also before the first session and after the last. */
  fill?: Span;
}

export interface SummaryList {
  field: DimensionField;
  top: number;
  /** The period of a list of rising or new values. */
  period?: Span;
}

export interface SummaryQuery extends Record<'lists' | 'rising' | 'new', SummaryList[]> {
  /** The filters without `start` and `end`, since rising and new values have periods of their own. */
  condition: Condition;
  /** What `start` and `end` select. */
  window: Condition;
  interval?: Interval;
}

export type DistributionQuery = { condition: Condition } & (
  | { per?: undefined; field: 'duration' | SessionCount }
  | { per: DimensionField; field: 'sessions' | 'days' | 'sensors' }
);

export interface ChangesQuery {
  /** The number of the last change already seen; 0 for none. */
  after: number;
  limit: number;
  condition: Condition;
  include: readonly Include[];
}

export interface ExportQuery {
  list: RecordList | 'events';
  condition: Condition;
  include: readonly Include[];
}

export interface Questions extends FeedQuestions, ReportQuestions {
  page: { query: PageQuery; answer: Page };
  timeline: {
    query: { session: string; limit: number; offset: number };
    answer: { events: Batches<TimelineEvent>; total: number } | undefined;
  };
  changes: { query: ChangesQuery; answer: { records: Batches<Records[RecordList]>; last: number } };
  export: {
    query: ExportQuery;
    answer: { records: Batches<Records[RecordList] | ExportedEvent>; count(): Promise<number> };
  };
  items: { query: ItemsQuery; answer: Batches<Item> };
  series: { query: SeriesQuery; answer: SeriesItem[] };
  summary: { query: SummaryQuery; answer: Summary };
  distribution: { query: DistributionQuery; answer: Distribution };
  profile: { query: { field: ProfiledField; value: Value; condition: Condition }; answer: Profile | undefined };
  related: { query: { address: string; top: number; condition: Condition }; answer: RelatedAddress[] | undefined };
  sample: { query: { hash: string }; answer: (ServedSample & { other_hashes: string[] }) | undefined };
  /** The hashes must come from an answer to the same key. */
  sampleOutlines: { query: { hashes: string[] }; answer: Map<string, SampleOutline> };
  replay: { query: { session: string }; answer: Replay | undefined };
  highlights: { query: HighlightsQuery; answer: { items: Highlight[]; total: number } };
  tagMeanings: { query: object; answer: (tag: string) => ItemDetails | undefined };
}

export type QuestionKind = keyof Questions;
export type QueryOf<Kind extends QuestionKind> = Questions[Kind]['query'];
export type Answer<Kind extends QuestionKind> = Questions[Kind]['answer'];
export type Question<Kinds extends QuestionKind = QuestionKind> = {
  [Kind in Kinds]: { kind: Kind } & QueryOf<Kind>;
}[Kinds];

export type Ask = <Kind extends QuestionKind>(kind: Kind, query: QueryOf<Kind>) => Promise<Answer<Kind>>;
