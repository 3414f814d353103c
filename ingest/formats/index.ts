// The table of formats, and the choice of one for a log.
import { Splitter } from '../records/json/splitter.js';
import type { Parser } from '../records/window.js';
import { headerOf, openCsv } from './cowrie-csv.js';
import { toEvent } from './cowrie-json.js';
import { TEXT_LOG_LINE, TextLog } from './cowrie-text/log.js';
import type { Format, FormatName, ParserContext } from './format.js';
import { heraldingEvents } from './heralding.js';
import { describeFruitless, refusalOfHead, refusalOfLine } from './refusals.js';

/** How much of a log is looked at to choose its format. */
export const HEAD_BYTES = 64 * 1024;
const MAX_LEADING_LINES = 100;

const BEGINS_JSON = /^\0* *(?:\{|\[\s*(?:[{[]|$))/;
const OPENS_CELL = /(?:^|[,;\t])"/;
const COWRIE_EVENT = /"eventid\\?"\s*:\s*\\?"cowrie\./;
/** With its quotes not escaped, and so not a password that an attacker chose. */
const BARE_COWRIE_EVENT = /"eventid"\s*:\s*"cowrie\./;
const HERALDING_RECORD = /"auth_attempts\\?"\s*:|"type"\s*:\s*"Heralding"/;
const OTHER_TYPE = /"type"\s*:\s*"(?!Heralding")[A-Z][a-z0-9]/;

/** One export can hold the records of both honeypots, so both formats have this parser. */
function openJson({ start, emit }: ParserContext): Parser {
  const record = (value: unknown, line: number, text: string): void =>
    // In JSON that was decoded from bytes, only this escape can make a NUL or a lone surrogate.
    emit(toEvent(value, !text.includes('\\u')) ?? heraldingEvents(value), line);
  return new Splitter({ record, skip: emit }, start);
}

export const FORMATS: Record<FormatName, Format> = {
  heralding: {
    name: 'heralding',
    description: "Heralding's log",
    begins: (line, head) =>
      BEGINS_JSON.test(line) && HERALDING_RECORD.test(head) && !BARE_COWRIE_EVENT.test(head) && !OTHER_TYPE.test(head),
    open: openJson,
    traces: ['"auth_attempts', '"auth_id', '"Heralding'],
  },
  'cowrie-json': {
    name: 'cowrie-json',
    description: "Cowrie's JSON",
    begins: (line) => BEGINS_JSON.test(line),
    open: openJson,
    traces: ['"cowrie.'],
  },
  'cowrie-text': {
    name: 'cowrie-text',
    description: "Cowrie's text log",
    begins: (line) => TEXT_LOG_LINE.test(line),
    open: (context) => new TextLog(context, openJson),
  },
  'cowrie-csv': {
    name: 'cowrie-csv',
    description: "CSV of Cowrie's events",
    begins: (line, head) =>
      headerOf(line) !== undefined && (/eventid/i.test(line) || /cowrie\.|"auth_attempts/.test(head)),
    open: openCsv,
  },
};

/** Cowrie stores attackers' uploads under bare hashes, and one can hold forged events: only these names are looked at. */
export const isLogName = (name: string): boolean => /\.(?:json|ndjson|log|csv)/i.test(name);
const isJsonName = (name: string): boolean => /\.(?:json|ndjson)/i.test(name);
const isOnlyLogName = (name: string): boolean => /\.log/i.test(name) && !/\.(?:json|ndjson|csv)/i.test(name);

export const toAskFor = (name: FormatName): string => `${FORMATS[name].description}; add --formats ${name} to read it`;

export interface Choice extends Pick<ParserContext, 'mayHoldJson'> {
  /** Absent where the log is not to be parsed. */
  format?: Format;
  /** The formats whose events are taken from it. */
  allowed: readonly FormatName[];
  /** What it seems to be, should it give no event. */
  seems: string;
}

/**
 * The format, or the refusal, that the first telling line gives. A line that begins with a tab continues another.
 * After a line of unknown text, which attackers' typing may follow, only the `afterText` formats can begin.
 */
function recognize(head: string, afterText: Format[]): Format | string | undefined {
  const lines = head.split(head.includes('\n') ? '\n' : '\r', MAX_LEADING_LINES);
  let candidates = Object.values(FORMATS);
  for (const line of lines) {
    const format = candidates.find(
      ({ name, begins }) => (line[0] !== '\t' || name === 'cowrie-csv') && begins(line, head),
    );
    // Any line with the right words in it looks like a header, also one that an attacker typed.
    const refusal = (format ?? FORMATS['cowrie-csv']).name === 'cowrie-csv' && line[0] !== '\t' && refusalOfLine(line);
    if (refusal || format) return refusal || format;
    // In a table of some other kind, the lines that follow are inside a cell.
    if (OPENS_CELL.test(line) && line.split('"').length % 2 === 0) break;
    if (!/^(?:\t|[ \r\0]*$)/.test(line)) candidates = afterText;
  }
  return undefined;
}

/** `isNamed` is for a log that the operator named; any other was found in a folder or an archive. */
export function chooseFormat(bytes: Buffer, fileName: string, isNamed: boolean, asked: readonly FormatName[]): Choice {
  const head = bytes.toString('latin1', 0, HEAD_BYTES).replace(/^\xef\xbb\xbf/, '');
  const mayHoldJson = isNamed || isJsonName(fileName);
  const afterText = mayHoldJson ? Object.values(FORMATS) : isOnlyLogName(fileName) ? [] : [FORMATS['cowrie-csv']];
  let format = refusalOfHead(head) ?? recognize(head, afterText);
  if (typeof format === 'string') return { allowed: [], seems: format };
  // A container's output may have the JSON log between the lines of the text log. Attackers cannot begin a line there.
  if (format?.name === 'cowrie-text' && mayHoldJson && /\n\{"/.test(head) && COWRIE_EVENT.test(head))
    format = undefined;

  const isPlainJson = format === undefined || format.name === 'cowrie-json';
  const seems = isPlainJson ? describeFruitless(head) : `${format!.description}, but with no event in it`;
  if (format === undefined && !mayHoldJson) return { allowed: [], seems };
  format ??= FORMATS['cowrie-json'];
  if (!isNamed && isOnlyLogName(fileName)) {
    if (isPlainJson && !COWRIE_EVENT.test(head) && !/^cowrie/i.test(fileName)) return { allowed: [], seems };
    // Other honeypots write what attackers send into their .log files, and so did Cowrie into TIME-ID-stdin.log.
    if (format.name === 'heralding' ? fileName.includes('-stdin.') : !/^cowrie/i.test(fileName)) {
      return {
        allowed: [],
        seems: `${format.description} under another name; if it is yours, name it on the command line`,
      };
    }
    if (!/^cowrie/i.test(fileName))
      return asked.includes('heralding')
        ? { format, allowed: ['heralding'], seems }
        : { allowed: [], seems: toAskFor('heralding') };
  }
  const allowed: FormatName[] = ['cowrie-json', ...asked, ...(isNamed ? [format.name] : [])];
  if (allowed.includes(format.name)) return { format, allowed, seems, mayHoldJson };
  // Cowrie's JSON may come later in an export that begins with Heralding's, and in a container's output.
  const readsOn = format.traces !== undefined || (format.name === 'cowrie-text' && mayHoldJson);
  return { format: readsOn ? format : undefined, allowed, seems: toAskFor(format.name), mayHoldJson };
}
