import type { Bytes, Call } from './call.js';

type Row = Record<string, string | number | unknown[]>;

const cell = (value: Row[string]): string =>
  typeof value === 'number'
    ? String(value)
    : `"${(Array.isArray(value) ? JSON.stringify(value) : value).replaceAll('"', '""')}"`;

/**
 * CSV of an answer that the API gives only as JSON. Nothing is escaped for spreadsheets, so no cell may begin with a
 * character of an attacker's choice: addresses, URLs with a scheme and lists do not.
 */
export function localCsv<Answer>(call: Call<Answer>, rowsOf: (answer: Answer) => Row[]): Call<Bytes> {
  return {
    ...call,
    async send(sending) {
      const { data, ...outcome } = await call.send(sending);
      const rows = data === undefined ? [] : rowsOf(data);
      const lines = [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row).map(cell))];
      return { ...outcome, data: new Blob(lines.map((line) => `${line.join(',')}\r\n`)).stream() };
    },
  };
}
