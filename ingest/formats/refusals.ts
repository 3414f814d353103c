import { OperatorError } from '../../domain/errors.js';
import type { DamagedGzipError } from '../sources/gzip.js';

/** How much of a log's text `describeContent` wants to see. */
export const HEAD_BYTES = 1024;

export const OTHER_PROGRAM = 'another program\'s JSON: no object has an eventid that starts with "cowrie."';
const GARBLED =
  'garbled, for its gzip checksum is wrong; find a sound copy, or pipe it to `import -` to take it as it is';
const UNPACK = 'unpack it first, or pipe it to `import -`';

/* eslint-disable no-control-regex -- file signatures are binary */
const KINDS: [RegExp, string][] = [
  [
    /^(?:\xef\xbb\xbf)?\s*\d{4}-\d\d-\d\d[T ][\d:.+Z-]+ \[/,
    "Cowrie's text log (cowrie.log); import the JSON log, cowrie.json, which [output_jsonlog] in cowrie.cfg turns on",
  ],
  [/^PK\x03\x04/, `a zip archive; ${UNPACK}`],
  [/^BZh\d/, `compressed with bzip2; ${UNPACK}`],
  [/^\xfd7zXZ/, `compressed with xz; ${UNPACK}`],
  [/^\x28\xb5\x2f\xfd/, `compressed with zstd; ${UNPACK}`],
  [/^7z\xbc\xaf/, `a 7-Zip archive; ${UNPACK}`],
  [/^\x1f\x8b/, `compressed twice; ${UNPACK}`],
  [/^[^]{257}ustar/, `a tar archive; ${UNPACK}`],
  [/^SQLite format 3/, 'an SQLite database; import the JSON log, cowrie.json'],
  [/^(?:\xff\xfe\0\0|\0\0\xfe\xff)/, 'UTF-32 text; save it as UTF-8'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer; fetch the log itself with `git lfs pull`'],
  [/^(?:\xef\xbb\xbf)?[\s\0[\]]*$/, 'blank'],
  [/^(?:\xef\xbb\xbf)?[\s\0[]*\{\s*'/, 'printed Python values, with single quotes; save it as JSON'],
  [
    /^(?:\xef\xbb\xbf)?[\s\0[]*\{[^]*"eventid"\s*:\s*"cowrie\./,
    'JSON whose Cowrie events are damaged, incomplete or wrapped in another object',
  ],
  [/^(?:\xef\xbb\xbf)?[\s\0[]*\{/, OTHER_PROGRAM],
  [/^(?:\xef\xbb\xbf)?\s*</, 'HTML or XML, such as a saved web page'],
  [/[\0-\x08\x0e-\x1a]/, 'binary data'],
  [/^(?:\xef\xbb\xbf)?\s*\[[^\]{\n]*"\s*:/, 'an array whose first element is damaged; delete that element'],
  [/^[^\n]*\\?"eventid\\?"\s*:/, 'JSON with other text before each event; remove that text'],
  [/^[^\n{]*\beventid\b/, 'a table, such as CSV; import the JSON log, cowrie.json'],
];
/* eslint-enable no-control-regex */

/** What text with no Cowrie event seems to be, and what to do about it. */
export function describeContent(head: Buffer, damage?: DamagedGzipError): string {
  if (damage?.kind === 'checksum wrong') return GARBLED;
  if (damage) return `${damage.message} before its first event`;
  const text = head.toString('latin1', 0, HEAD_BYTES);
  return KINDS.find(([pattern]) => pattern.test(text))?.[1] ?? 'text that is not JSON';
}

/** For an input that was asked for by name. */
export class NotALogError extends OperatorError {
  constructor(input: string, description: string) {
    super(`${input} holds no Cowrie event: it seems to be ${description}.`);
  }
}
