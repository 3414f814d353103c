// The requests that are timed.
import { type Dimension, DIMENSIONS } from '../domain/query/dimensions.js';
import { FIELD_NAMES, FIELDS, type FieldName, parameterOf } from '../domain/query/fields.js';
import type { RecordList, Value } from '../domain/records.js';
import { isoTime, SECONDS_A_DAY } from '../domain/time.js';
import { withQuery } from './measure/http.js';
import type { Case } from './measure/race.js';
import { LISTS, RECORD_OF, type Samples } from './measure/samples.js';

const VALUES = 3;
const WINDOW_SECONDS = 30 * SECONDS_A_DAY;

/** Those that the three plain tables can answer. */
export const PLAIN_DIMENSIONS: readonly Dimension[] = DIMENSIONS.slice(0, 19);
const PLAIN_FILTERS = FIELD_NAMES.slice(0, 27);
const FILTERS_ACROSS: Record<RecordList, FieldName[]> = {
  sessions: ['attempt_username', 'attempt_password', 'malware_hash'],
  attempts: ['src_country', 'src_ip'],
  malware: ['src_country'],
};

export const fixed = (path: string): Case => ({ work: path, paths: [path] });

const detail = (name: string, value: Value): string => `/${name}/${encodeURIComponent(value)}`;

export const topLists = (): Case[] => PLAIN_DIMENSIONS.map(({ name }) => fixed(`/${name}?top=20`));

export const details = (samples: Samples): Case[] =>
  PLAIN_DIMENSIONS.filter(({ field }) => field !== 'commands').map(({ name, field, parameter }) => ({
    work: `/${name}/{${parameter}}`,
    paths: samples.values(field, VALUES).map((value) => detail(name, value)),
  }));

export const substrings = (samples: Samples): Case[] =>
  (['typical', 'rare'] as const).map((kind) => ({
    work: `/commands/{a ${kind} word}`,
    paths: samples.words(kind, 5).map((word) => detail('commands', word)),
  }));

/** Thirty days up to the times of drawn sessions, so they begin and end within a day. The later ones, to lie inside the data. */
export function windows(samples: Samples): { start: string; end: string }[] {
  const times = samples.values('timestamp', 8).map((text) => Date.parse(String(text)) / 1000);
  const ends = times.sort((a, b) => b - a).slice(0, 2);
  return ends.map((end) => ({ start: isoTime(end - WINDOW_SECONDS), end: isoTime(end) }));
}

export function overWindows(samples: Samples, path: string, query: Record<string, Value> = {}): Case {
  return {
    work: withQuery(path, query),
    paths: windows(samples).map((window) => withQuery(path, { ...query, ...window })),
  };
}

function filtered(samples: Samples, list: RecordList, field: FieldName): Case {
  const values = field === 'commands' ? samples.words('typical', VALUES) : samples.values(field, VALUES);
  const parameter = parameterOf(field);
  return {
    work: `/${list}?${parameter}=`,
    paths: values.map((value) => withQuery(`/${list}`, { [parameter]: value })),
  };
}

/** Each list unfiltered, with each of its own record's simple filters, and with some of another's. */
export const firstPages = (samples: Samples): Case[] =>
  LISTS.flatMap((list) => {
    const own = PLAIN_FILTERS.filter((field) => FIELDS[field].record === RECORD_OF[list]);
    return [fixed(`/${list}`), ...[...own, ...FILTERS_ACROSS[list]].map((field) => filtered(samples, list, field))];
  });

/** What is asked most, for requests a second. */
export const everyday = (samples: Samples): Case[] => [
  fixed('/test'),
  { work: 'one session', paths: samples.values('session', 400).map((session) => detail('sessions', session)) },
  { work: 'a page of 50', paths: Array.from({ length: 10 }, (_, page) => `/sessions?offset=${page * 50}`) },
];
