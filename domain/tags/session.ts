// A session as rules see it: with the values that the API publishes, and with long texts in full.
import { networkOf } from '../address.js';
import { FIELDS, type FieldName, type RecordKind } from '../query/fields.js';
import type { SessionFields, Value } from '../records.js';
import type { Fact } from '../session/facts.js';
import { stageOf, type FoldedAttempt, type FoldedFile, type Summary } from '../session/fold.js';

type Attempt = Omit<FoldedAttempt, 'time'>;
type File = Omit<FoldedFile, 'time'>;

/** For a long session, the three lists may hold only its newest records. The summary's findings stand for the rest. */
export interface TaggedSession {
  /** `timestamp` is in seconds since 1970. */
  published: Omit<SessionFields, 'timestamp' | 'traffic_type'> &
    Record<'timestamp' | 'attempt_count' | 'malware_count', number>;
  summary: Summary;
  attempts: readonly Attempt[];
  files: readonly File[];
  facts: readonly Fact[];
}

/** Gets one field's value, or undefined where the record has none, as an offered key has no password. */
type Getter = (session: TaggedSession, record: unknown) => Value | undefined;

const ofAttempt =
  (get: (attempt: Attempt) => Value | undefined): Getter =>
  (_, record) =>
    get(record as Attempt);
const ofFile =
  (get: (file: File) => Value): Getter =>
  (_, record) =>
    get(record as File);

/** Facts, and the fields of `published`, need no entry here. */
const GETTERS: Partial<Record<FieldName, Getter>> = {
  traffic_type: ({ summary }) => (summary.isAttack ? 'attack' : 'scan'),
  src_network: ({ published }) => networkOf(published.src_ip),
  script_id: ({ summary }) => summary.scriptId,
  honeypot: ({ summary }) => summary.honeypot,
  session_stage: ({ summary }) => stageOf(summary),
  command_count: ({ summary }) => summary.commandCount,
  attempt_id: ofAttempt(({ id }) => id),
  attempt_session: ({ published }) => published.session,
  attempt_login: ofAttempt(({ succeeded }) => String(succeeded)),
  attempt_method: ofAttempt(({ method }) => method),
  attempt_username: ofAttempt(({ username }) => username),
  attempt_password: ofAttempt(({ method, password }) => (method === 'password' ? password : undefined)),
  attempt_credentials: ofAttempt(({ method, username, password }) =>
    method === 'password' ? `${username}||${password}` : undefined,
  ),
  malware_id: ofFile(({ id }) => id),
  malware_session: ({ published }) => published.session,
  malware_hash: ofFile(({ hash }) => hash),
  malware_site: ofFile(({ site }) => site),
  malware_type: ofFile(({ type }) => type),
  malware_filename: ofFile(({ filename }) => filename),
  malware_kind: ofFile(({ sample }) => sample?.kind ?? ''),
  malware_architecture: ofFile(({ sample }) => sample?.architecture ?? ''),
  event_type: (_, eventid) => eventid as string,
};

export function getterOf(field: FieldName): Getter {
  const { of, type } = FIELDS[field];
  if (GETTERS[field]) return GETTERS[field];
  // A fact holds its value as text, whatever the field's type.
  if (of === 'fact')
    return (_, fact) => (type === 'integer' || type === 'decimal' ? Number : String)((fact as Fact)[1]);
  return ({ published }) => published[field as keyof TaggedSession['published']];
}

/** Whether any of a session's records of one kind passes a test. */
export function anyRecord(
  kind: RecordKind,
  passes: (session: TaggedSession, record: unknown) => boolean,
): (session: TaggedSession) => boolean {
  const list = kind === 'attempt' ? 'attempts' : kind === 'malware' ? 'files' : 'facts';
  const isFact = list === 'facts' && kind !== 'event_type';
  // Every rule is tried on every session, and a plain loop takes half the time of `some` with a new function.
  return (session) => {
    for (const record of kind === 'event_type' ? session.summary.eventTypes : session[list])
      if ((!isFact || (record as Fact)[0] === kind) && passes(session, record)) return true;
    return false;
  };
}
