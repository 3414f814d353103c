// What the two reports are written from. Each is read from one snapshot, with long values cut short.
import type { ServedSample } from '../captures/served.js';
import type { AllowList, Indicator, IndicatorField } from '../feeds/indicators.js';
import type { Highlight } from '../highlights/highlight.js';
import type { Condition } from '../query/condition.js';
import type { Item, ItemDetails } from '../records.js';
import type { Span } from '../time.js';

export type Indicators = Record<IndicatorField, Indicator[]>;

export type PeriodTotals = Record<'attacks' | 'scans' | 'addresses' | 'sensors' | 'attempts' | 'files', number>;

export interface PeriodFacts {
  totals: Record<'now' | 'before', PeriodTotals>;
  /** These two are compared with the period before. */
  stages: Item[];
  tags: Item[];
  highlights: { items: Highlight[]; total: number };
  newPasswords: Item[];
  addresses: Item[];
  networks: Item[];
  credentials: Item[];
  /** Every sensor of the two periods, whatever the filters, with the time of its last session. */
  sensors: Item[];
  indicators: Indicators;
}

export interface SessionFacts {
  session: Omit<Highlight, 'firsts' | 'numberFirsts'> &
    Record<'protocol' | 'script_id', string> &
    Record<'src_asn' | 'dst_port' | 'duration' | 'attempt_count' | 'command_count' | 'malware_count', number>;
  highlight?: Highlight;
  clients: string[];
  /** Usernames by their method, and pairs, that the honeypot accepted or refused. */
  logins: Record<'methods' | 'accepted' | 'refused', Item[]>;
  files: { hash: string; isPiped: boolean; types: string[]; names: string[]; urls: string[]; sample?: ServedSample }[];
  hasMoreFiles: boolean;
  forwardings: string[];
  techniques: string[];
  /** The counts of its script and of its address, among all sessions. */
  script?: Item;
  address?: Item;
  indicators: Indicators;
}

export interface ReportQuestions {
  periodReport: { query: { condition: Condition; period: Span; allowList: AllowList }; answer: PeriodFacts };
  sessionReport: { query: { session: string; allowList: AllowList }; answer: SessionFacts | undefined };
}

/** What a report needs beside the sessions' own facts. */
export interface ReportContext {
  meaningOf(tag: string): ItemDetails | undefined;
  networkNames: ReadonlyMap<number, string> | undefined;
  /** Whether the key sees only some sessions. */
  isScoped: boolean;
  generated: boolean;
}
