// The pieces that reports are made of. Attackers' text enters only through `code` and `block`, and never in a table,
// where a vertical bar would end even a code span.
import { escapeOf, harmlessLine, harmlessLines } from '../defang.js';
import { isoTime } from '../time.js';

/** Renderers differ on very long runs of backticks, so those are written as escapes. */
const withShortRuns = (text: string): string => text.replace(/`{9,}/g, (run) => escapeOf('`').repeat(run.length));

/** A run of backticks that is longer than any in the text, which therefore cannot close it. */
const fenceFor = (text: string, least: number): string =>
  '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));

export function code(text: string, length: number = 120): string {
  if (text === '') return '(empty)';
  // A renderer would drop or hide a space at either end.
  const line = withShortRuns(harmlessLine(text, length)).replace(/^ | $/g, escapeOf);
  const [fence, padding] = [fenceFor(line, 1), /^`|`$/.test(line) ? ' ' : ''];
  return fence + padding + line + padding + fence;
}

export function block(text: string, lines: number, length: number): string {
  const body = withShortRuns(harmlessLines(text, lines, length).join('\n'));
  return `${fenceFor(body, 3)}text\n${body}\n${fenceFor(body, 3)}`;
}

/** Words of the operator's or of a location database's, which must not become markup either. */
export const plain = (text: string): string =>
  harmlessLine(text, 500).replace(/[\\`*[\]<>|~@]|&(?=#?\w+;)|(?<![a-z\d])_|_(?![a-z\d])|(?<=www)\./gi, '\\$&');

export const figure = (count: number | string): string => Number(count).toLocaleString('en-US');

export const counted = (count: number | string, noun: string, plural: string = `${noun}s`): string =>
  `${figure(count)} ${Number(count) === 1 ? noun : plural}`;

export const minuteOf = (time: number | string): string =>
  isoTime(typeof time === 'number' ? time : Date.parse(time) / 1000)
    .slice(0, 16)
    .replace('T', ' ');

export const listed = (phrases: string[]): string => new Intl.ListFormat('en-GB').format(phrases);

export const bullets = (lines: string[]): string => lines.map((line) => `- ${line}`).join('\n');

/** A last bullet or phrase that says how many of `total` are not shown. */
export const andMore = (shown: readonly unknown[], total: number): string[] =>
  total > shown.length ? [`${figure(total - shown.length)} more`] : [];

type Part = string | false | undefined;

/** A heading and its parts, or nothing if there are none. */
export const section = (heading: string, ...parts: Part[]): string | false =>
  parts.some(Boolean) && [heading, ...parts.filter(Boolean)].join('\n\n');

export const documentOf = (...parts: Part[]): string => `${parts.filter(Boolean).join('\n\n')}\n`;
