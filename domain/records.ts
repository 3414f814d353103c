// The shapes that the API serves. `include` adds the optional fields.
import { DIMENSION_FIELDS, type CountedField, type DimensionField, type SharedField } from './query/dimensions.js';
import type { FieldWith } from './query/fields.js';

export type Value = string | number;

export type RecordList = 'sessions' | 'attempts' | 'malware';

export const RECORD_KINDS = { sessions: 'session', attempts: 'attempt', malware: 'malware' } as const;

export const SESSION_COUNTS = ['attempt_count', 'command_count', 'malware_count'] as const;
export type SessionCount = (typeof SESSION_COUNTS)[number];

export const INCLUDES = [
  ...new Set([
    'malware_url',
    'malware_filename',
    ...DIMENSION_FIELDS,
    'attempt_time',
    'malware_time',
    ...SESSION_COUNTS,
    'malware_size',
  ] as const),
];
export type Include = (typeof INCLUDES)[number];

/** A list of results: an array if it is short, or else batches that are read as they are sent. */
export type Batches<Element> = Element[] | AsyncIterable<Element[]>;

/** Whether a list comes in batches, and not as an array. */
export const isInBatches = (value: unknown): value is AsyncIterable<unknown[]> =>
  typeof value === 'object' && value !== null && Symbol.asyncIterator in value;

/** The result can be read as many times as `batches` can. */
export function mapBatches<From, To>(batches: Batches<From>, change: (element: From) => To): Batches<To> {
  if (Array.isArray(batches)) return batches.map(change);
  return {
    async *[Symbol.asyncIterator]() {
      for await (const batch of batches) yield batch.map(change);
    },
  };
}

/** Cuts an array into batches of at most `size` elements. */
export function* inBatchesOf<Element>(size: number, all: readonly Element[]): Iterable<Element[]> {
  for (let from = 0; from < all.length; from += size) yield all.slice(from, from + size);
}

export async function allOfBatches<Element>(batches: Batches<Element>): Promise<Element[]> {
  if (Array.isArray(batches)) return batches;
  const all: Element[][] = [];
  for await (const batch of batches) all.push(batch);
  return all.flat();
}

export interface SessionFields {
  session_id: number;
  session: string;
  commands: string;
  dst_asn: number;
  dst_country: string;
  dst_ip: string;
  dst_port: number;
  duration: number;
  protocol: string;
  sensor: string;
  src_asn: number;
  src_country: string;
  src_ip: string;
  src_port: number;
  timestamp: string;
  traffic_type: 'attack' | 'scan';
}

/** The dimensions that `include` adds to a session, as lists. One that a session has anyway keeps its single value. */
export type IncludedField = Exclude<DimensionField, keyof SessionFields | 'malware_filename'>;
export type Session = SessionFields & {
  [Field in IncludedField]?: Field extends FieldWith<{ type: 'integer' }> ? Batches<number> : Batches<string>;
} & Partial<Record<SessionCount, number>>;

export interface Attempt {
  attempt_id: number;
  attempt_session: string;
  attempt_login: 'true' | 'false';
  attempt_username: string;
  attempt_password: string;
  attempt_credentials: string;
  attempt_time?: string;
  attempt_method?: string;
}

export interface Malware {
  malware_id: number;
  malware_session: string;
  malware_hash: string;
  malware_site: string;
  malware_type: string;
  malware_url?: string;
  malware_filename?: string;
  malware_time?: string;
  malware_kind?: string;
  malware_architecture?: string;
  malware_size?: number;
}

/** A session can have millions of attempts, files or included values, so each of those lists can come in batches. */
export interface Records {
  sessions: Session & { attempts: Batches<Attempt>; malware: Batches<Malware> };
  attempts: Attempt & { sessions: Session };
  malware: Malware & { sessions: Session };
}

export interface TimelineEvent {
  time: string;
  eventid: string;
  fields: Record<string, unknown>;
}

/** An event in an export. `include` adds values of its session. */
export type ExportedEvent = TimelineEvent &
  Pick<SessionFields, 'session_id' | 'session'> &
  Partial<Record<DimensionField, Value[]> & Record<SessionCount, number>>;

export type Metric = 'ips' | 'records' | 'seen' | 'sensors' | 'days';

export type Interval = 'hour' | 'day' | 'week' | 'month';

export interface Counts {
  numberAttacks: string;
  numberScans: string;
  numberIps?: string;
  numberRecords?: string;
  firstSeen?: string;
  lastSeen?: string;
  numberSensors?: string;
  numberDays?: string;
  previousAttacks?: string;
  previousScans?: string;
  change?: string;
}

/** What the items of a few dimensions have beside their value and its counts. */
export interface ItemDetails {
  example?: string;
  comment?: string;
  kind?: string;
  description?: string;
  techniques?: string[];
  name?: string;
  tactics?: string[];
  as_name?: string;
  malware_size?: number;
}

/** A row of a top list: one value of a dimension, or a pair of values with `by`, and its counts. */
export type Item = Counts & Partial<Record<CountedField, Value>> & ItemDetails;

/** The counts of one interval. An interval with no sessions has zeros, and no `firstSeen` or `lastSeen`. */
export type SeriesItem = Item & { time: string };

export type Profile = Item & { days: SeriesItem[]; top: Partial<Record<DimensionField, Item[]>> };

export type Summary = Record<'lists' | 'rising' | 'new', Partial<Record<DimensionField, Item[]>>> & {
  totals: Counts & { numberAttempts: string; numberMalware: string };
  series?: SeriesItem[];
};

export interface Bucket {
  from: number;
  to: number;
  numberAttacks?: string;
  numberScans?: string;
  numberValues?: string;
}

export type Distribution = Record<'min' | 'max' | 'mean' | 'p50' | 'p90' | 'p99', number | null> & {
  numberValues?: string;
  buckets: Bucket[];
};

export interface RelatedAddress {
  src_ip: string;
  score: number;
  shared: Partial<Record<SharedField, string[]>>;
}

export interface Sort<Name extends string> {
  field: Name;
  descending: boolean;
}

export const FIGURES_OF_METRIC: Record<Metric, (keyof Item)[]> = {
  ips: ['numberIps'],
  records: ['numberRecords'],
  seen: ['firstSeen', 'lastSeen'],
  sensors: ['numberSensors'],
  days: ['numberDays'],
};

/** The metric that a sort by this field needs, if any. */
export const metricsOfSort = (sort: Sort<keyof Item> | undefined): Metric[] =>
  (Object.keys(FIGURES_OF_METRIC) as Metric[]).filter(
    (metric) => sort && FIGURES_OF_METRIC[metric].includes(sort.field),
  );
