// The shapes that the API serves. `include` adds the optional fields.
import type { DimensionField } from './query/dimensions.js';

export type Value = string | number;

export type RecordList = 'sessions' | 'attempts' | 'malware';

/** A key field adds its values to each session; the other two add to each file. */
export type Include = DimensionField | 'malware_url' | 'malware_filename';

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

/** A key field that a session shows anyway keeps its single value. */
export type IncludedField = Exclude<DimensionField, keyof SessionFields>;
export type Session = SessionFields & {
  [Field in IncludedField]?: Field extends keyof Attempt
    ? Attempt[Field][]
    : Field extends 'forwarding_port'
      ? number[]
      : string[];
};

export interface Attempt {
  attempt_id: number;
  attempt_session: string;
  attempt_login: 'true' | 'false';
  attempt_username: string;
  attempt_password: string;
  attempt_credentials: string;
}

export interface Malware {
  malware_id: number;
  malware_session: string;
  malware_hash: string;
  malware_site: string;
  malware_type: string;
  malware_url?: string;
  malware_filename?: string;
}

export interface Records {
  sessions: Session & { attempts: Attempt[]; malware: Malware[] };
  attempts: Attempt & { sessions: Session };
  malware: Malware & { sessions: Session };
}

export interface TimelineEvent {
  time: string;
  eventid: string;
  fields: Record<string, unknown>;
}

/** `include` adds its session's values. */
export type ExportedEvent = TimelineEvent &
  Pick<SessionFields, 'session_id' | 'session'> &
  Partial<Record<DimensionField, Value[]>>;

export type Metric = 'ips' | 'records' | 'seen' | 'sensors';

export type Interval = 'hour' | 'day' | 'week' | 'month';

export interface Counts {
  numberAttacks: string;
  numberScans: string;
  numberIps?: string;
  numberRecords?: string;
  firstSeen?: string;
  lastSeen?: string;
}

/** Holds the key field of one dimension; only scripts have an `example`. */
export type Item = Counts & Partial<Record<DimensionField, Value>> & { example?: string };

/** A gap has zeros, and no `firstSeen` or `lastSeen`. */
export type SeriesItem = Item & { time: string; numberSensors?: string };

export type Profile = Item & { days: SeriesItem[]; top: Partial<Record<DimensionField, Item[]>> };

export interface Sort<Name extends string> {
  field: Name;
  descending: boolean;
}
