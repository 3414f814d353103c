// A "first" is a value that no earlier session has, and a session with a first is a highlight.
import type { Condition } from '../query/condition.js';

/** In the order in which they are told. */
export const FIRST_FIELDS = ['malware_hash', 'planted_key', 'command_url', 'script_id', 'tag'] as const;
export type FirstField = (typeof FIRST_FIELDS)[number];

export const MOST_FIRSTS_A_FIELD = 20;
/** How many characters of its commands a highlight shows. */
export const COMMANDS_START = 500;

export interface First {
  field: FirstField;
  /** For a file, the hash of its content. */
  value: string;
  numberSessions: string;
  /** For a file, its hash as it was captured. */
  malware_hash?: string;
}

export interface Highlight {
  session_id: number;
  session: string;
  timestamp: string;
  sensor: string;
  src_ip: string;
  src_country: string;
  session_stage: string;
  tags: string[];
  commands: string;
  firsts: First[];
  numberFirsts: Partial<Record<FirstField, string>>;
}

export interface HighlightsQuery {
  /** It selects among the highlights, and never changes what is first. */
  condition: Condition;
  top: number;
  /** Unless given, the most telling come first. */
  sort?: 'timestamp' | '-timestamp';
  /** Gives only so many characters of a long value, and never a reference to its text. */
  cutAt?: number;
}

const NOUNS: Record<FirstField, string> = {
  malware_hash: 'file',
  planted_key: 'SSH key',
  command_url: 'URL',
  script_id: 'script',
  tag: 'tag',
};

export const nounOf = (field: FirstField): string => NOUNS[field];

const SMALL_NUMBERS = ['a', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** Such as "a new file, two new URLs and a new script". */
export function describeFirsts({ numberFirsts }: Pick<Highlight, 'numberFirsts'>): string {
  const phrases = FIRST_FIELDS.flatMap((field) => {
    const count = Number(numberFirsts[field] ?? 0);
    if (count === 0) return [];
    return `${SMALL_NUMBERS[count - 1] ?? count.toLocaleString('en-US')} new ${NOUNS[field]}${count > 1 ? 's' : ''}`;
  });
  return new Intl.ListFormat('en-GB').format(phrases);
}

export const titleOf = (highlight: Pick<Highlight, 'numberFirsts'>): string =>
  describeFirsts(highlight).replace(/^./, (letter) => letter.toUpperCase());

/** The explorer's page of a session. `publicUrl` has no slash at its end. */
export const linkToSession = (publicUrl: string, session: string): string =>
  `${publicUrl}/#/session/${encodeURIComponent(session).replace(/[!'()*._~]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}`;
