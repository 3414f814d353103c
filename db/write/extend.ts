// A long session is extended without reading its earlier events: its rows hold all that the fold made of them.
import type { FactField } from '../../domain/query/fields.js';
import type { Fact } from '../../domain/session/facts.js';
import type { Fold, FoldedAttempt, FoldedFile } from '../../domain/session/fold.js';
import { CODES } from '../schema/terms.js';
import type { Run } from '../sql.js';
import type { LongTexts } from './long-texts.js';
import type { StoredSession } from './stored-session.js';

const FIELDS_BY_CODE = new Map(Object.entries(CODES).map(([field, code]) => [code as number, field as FactField]));

const keysOf = ({ row, attempts, malware, facts }: StoredSession): string[] => [
  row.commands,
  ...attempts.flatMap((attempt) => [attempt.attempt_username, attempt.attempt_password ?? '']),
  ...malware.flatMap((file) => [file.malware_site, file.malware_url, file.malware_filename]),
  ...facts.map((fact) => fact.key),
];

export const joinFolds = (earlier: Omit<Fold, 'summary'>, added: Fold): Fold => ({
  summary: added.summary,
  attempts: earlier.attempts.concat(added.attempts),
  files: earlier.files.concat(added.files),
  commands: earlier.commands.concat(added.commands),
  facts: earlier.facts.concat(added.facts),
});

/** What the fold made of a stored session, with its commands as one text; undefined where a text is lost. */
export async function earlierFold(
  run: Run,
  texts: LongTexts,
  stored: StoredSession,
): Promise<Omit<Fold, 'summary'> | undefined> {
  const textOf = await texts.load(run, keysOf(stored));
  if (!textOf) return undefined;
  const commands = textOf(stored.row.commands);
  const attempts = stored.attempts.map((attempt): FoldedAttempt => ({
    id: attempt.id,
    time: attempt.happened_at! * 1e6,
    method: attempt.attempt_method as FoldedAttempt['method'],
    succeeded: attempt.attempt_login === 'true',
    username: textOf(attempt.attempt_username),
    password: textOf(attempt.attempt_password ?? ''),
  }));
  const files = stored.malware.map((file): FoldedFile => ({
    id: file.id,
    time: file.happened_at! * 1e6,
    type: file.malware_type as FoldedFile['type'],
    hash: file.malware_hash,
    site: textOf(file.malware_site),
    url: textOf(file.malware_url),
    filename: textOf(file.malware_filename),
    isDelivered: file.malware_delivered === 'true',
  }));
  const facts = stored.facts.map(({ dimension, key, detail }): Fact => [
    FIELDS_BY_CODE.get(dimension)!,
    textOf(key),
    detail === null ? undefined : JSON.parse(detail),
  ]);
  return { attempts, files, commands: commands === '' ? [] : [commands], facts };
}
