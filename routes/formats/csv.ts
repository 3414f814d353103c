// CSV as in RFC 4180. All text is quoted, so a reader can tell it from numbers, and an empty text from none.
import type { TSchema } from '@sinclair/typebox';
import { SLICE_LENGTH, slicesOf } from '../../plugins/app/contract/serialize.js';

type Fields = Record<string, unknown>;

interface Column {
  name: string;
  /** Whether the value is in the record's `sessions`. */
  ofSession: boolean;
}

// Spreadsheets skip leading blanks, and some take the full-width signs too.
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

const doubleQuotes = (text: string): string => (text.includes('"') ? text.replaceAll('"', '""') : text);

/** A record's own fields, then its session's, without the optional ones that were not asked for. */
export function columnsOf({ properties, required }: TSchema, include: string[], ofSession: boolean = false): Column[] {
  return Object.keys(properties)
    .filter((name) => required.includes(name) || include.includes(name))
    .flatMap((name) => (name === 'sessions' ? columnsOf(properties[name], include, true) : { name, ofSession }));
}

/** An attempt's row has its own `attempt_password`, so its session's list of them needs another heading. */
export function csvHeading(columns: Column[]): string {
  const isTaken = (name: string): boolean => columns.some((column) => column.name === name && !column.ofSession);
  return `${columns.map(({ name, ofSession }) => (ofSession && isTaken(name) ? `sessions.${name}` : name)).join(',')}\r\n`;
}

export function* csvRows(columns: Column[], records: readonly object[], guardFormulas: boolean): Generator<string> {
  for (const record of records as Fields[]) {
    let row = '';
    let separator = '';
    for (const { name, ofSession } of columns) {
      const value = (ofSession ? (record.sessions as Fields) : record)[name];
      row += separator;
      separator = ',';
      if (typeof value === 'number') {
        row += value;
        continue;
      }
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      row += guardFormulas && FORMULA.test(text) ? `"'` : '"';
      if (text.length <= SLICE_LENGTH) {
        row += `${doubleQuotes(text)}"`;
        continue;
      }
      yield row;
      for (const slice of slicesOf(text)) yield doubleQuotes(slice);
      row = '"';
    }
    yield `${row}\r\n`;
  }
}
