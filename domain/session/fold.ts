// A session's records are computed by folding its events: going through them in time order, with a running summary.
import { normalizeAddress } from '../address.js';
import { MAX_COMMANDS_LENGTH, MAX_EVENT_TYPES, MAX_RECORDINGS, type Cap } from './caps.js';
import { DistinctFacts, parseCommand } from './commands.js';
import {
  destinationPortOf,
  hasChosenAddresses,
  honeypotOf,
  isConnect,
  isProxyEvent,
  kindOf,
  recordingNameOf,
  recordKindOf,
  textOf,
  type StoredEvent,
} from './event.js';
import { factsOf, type Fact } from './facts.js';
import { extendScript, NO_SCRIPT, type Script } from './scripts.js';
import { servedDestfile } from './sensor-paths.js';
import { hasScheme, siteOf } from './urls.js';

/**
 * All that the fold remembers of the events so far. Hidden addresses are already replaced in it, but a sensor's other
 * settings are not yet applied. Times are in microseconds.
 */
export interface Summary extends Script {
  first: number;
  last: number;
  connectedAt?: number;
  srcIp?: string;
  srcPort?: number;
  dstIp?: string;
  dstPort?: number;
  protocol?: string;
  systemProtocol?: string;
  closedDuration?: number;
  isAttack: boolean;
  hasLogin: boolean;
  hasDelivery: boolean;
  hasInput: boolean;
  /** The number and total length of the inputs that went into `commands`. */
  commandCount: number;
  commandsLength: number;
  /** The attempts that had a password. */
  passwordCount: number;
  honeypot: string;
  /** Sorted. */
  eventTypes: string[];
  /** The file names of its terminal recordings, each once. */
  recordings?: string[];
  /** The caps that left something out, sorted. */
  leftOut?: Cap[];
  /** What the tagging rules have found so far. Only long sessions have it, and the fold just passes it on. */
  findings?: string[];
}

export type Stage = 'scan' | 'refused' | 'logged-in' | 'commands' | 'delivery';

export interface FoldedAttempt {
  id: number;
  time: number;
  method: 'password' | 'publickey' | 'none';
  succeeded: boolean;
  username: string;
  /** Empty unless the method is `password`. */
  password: string;
}

/** What a file's sample tells of it. */
export interface FileSample {
  kind: string;
  architecture: string;
  size: number;
  /** See the field `malware_content`. */
  content: string;
}

export interface FoldedFile {
  id: number;
  time: number;
  type: 'upload' | 'download' | 'redir';
  /** False for what a shell redirect wrote. */
  isDelivered: boolean;
  hash: string;
  site: string;
  url: string;
  filename: string;
  /** The fold cannot know it, so the writer adds it afterwards. */
  sample?: FileSample;
}

/** The summary so far, and what these events add to the session. */
export interface Fold {
  summary: Summary;
  attempts: FoldedAttempt[];
  files: FoldedFile[];
  commands: string[];
  facts: Fact[];
}

const INPUT = 'command.input';
const ATTACK = /^(?:login\.|client\.fingerprint$|command\.|session\.file_|direct-tcpip\.|telnet\.exploit_)/;

const isEmpty = (value: unknown): boolean => value === undefined || value === null || value === '';

function numberOf(value: unknown): number | undefined {
  const number = typeof value === 'string' && /^\s*-?[\d.]+(e[-+]?\d+)?\s*$/i.test(value) ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

const addressOf = (value: unknown): string | undefined =>
  isEmpty(value) ? undefined : (normalizeAddress(textOf(value)) ?? '');

function portOf(value: unknown): number | undefined {
  if (isEmpty(value)) return undefined;
  const port = numberOf(value) ?? 0;
  return Number.isInteger(port) && port > 0 && port <= 65_535 ? port : 0;
}

function noteEndpoints(summary: Summary, { eventid, fields }: StoredEvent): void {
  if (hasChosenAddresses(eventid)) return;
  summary.srcIp ??= addressOf(fields.src_ip);
  summary.srcPort ??= portOf(fields.src_port);
  if (isProxyEvent(eventid)) return;
  summary.dstIp ??= addressOf(fields.dst_ip);
  summary.dstPort ??= portOf(destinationPortOf(fields));
}

function closingDuration({ duration, duration_ms }: StoredEvent['fields']): number | undefined {
  const milliseconds = numberOf(duration_ms);
  return numberOf(duration) ?? (milliseconds === undefined ? undefined : milliseconds / 1000);
}

// The summary's lists are replaced, never changed: an earlier summary shares them.
export function noteLeftOut(summary: Summary, cap: Cap): void {
  if (!summary.leftOut?.includes(cap)) summary.leftOut = [...(summary.leftOut ?? []), cap].sort();
}

function noteEventType(summary: Summary, eventid: string): void {
  const { eventTypes } = summary;
  if (eventTypes.includes(eventid)) return;
  summary.isAttack ||= ATTACK.test(kindOf(eventid));
  if (eventTypes.length === MAX_EVENT_TYPES) return noteLeftOut(summary, 'event_type');
  const place = eventTypes.findIndex((other) => other > eventid);
  summary.eventTypes = eventTypes.toSpliced(place < 0 ? eventTypes.length : place, 0, eventid);
}

function noteRecording(summary: Summary, name: string | undefined): void {
  const { recordings = [] } = summary;
  if (name !== undefined && recordings.length < MAX_RECORDINGS && !recordings.includes(name))
    summary.recordings = [...recordings, name];
}

function note(summary: Summary, event: StoredEvent, kind: string): void {
  const { eventid, fields } = event;
  summary.last = event.time;
  noteEndpoints(summary, event);
  noteEventType(summary, eventid);
  if (!isEmpty(fields.protocol)) summary.protocol ??= textOf(fields.protocol).toLowerCase();
  if (!isEmpty(fields.system)) summary.systemProtocol ??= textOf(fields.system);
  if (kind === 'session.closed') summary.closedDuration ??= closingDuration(fields);
  if (kind === 'log.closed') noteRecording(summary, recordingNameOf(event));
  summary.hasLogin ||= kind === 'login.success';
}

/** What the event adds to `commands`, if anything. */
function commandOf({ hasInput }: Summary, { fields }: StoredEvent, kind: string): string | undefined {
  const counts = hasInput ? kind === INPUT : kind === 'command.success' || kind === 'command.failed';
  if (!counts || !isEmpty(fields.realm)) return undefined;
  const command = textOf(fields.input);
  return command.trim() === '' ? undefined : command;
}

function addCommands({ summary, commands, facts }: Fold, inputs: string[], distinct: DistinctFacts): void {
  for (const command of inputs) {
    const length = summary.commandsLength + (summary.commandCount > 0 ? 1 : 0) + command.length;
    if (length > MAX_COMMANDS_LENGTH) {
      noteLeftOut(summary, 'commands');
      // Scripts that differ only in what was left out are still different scripts.
      if (summary.commandCount > 0) Object.assign(summary, extendScript(summary, command));
      continue;
    }
    const parsed = parseCommand(command);
    facts.push(['command_line', command]);
    for (const fact of parsed.facts) if (distinct.add(fact)) facts.push(fact);
    commands.push(command);
    summary.commandCount += 1;
    summary.commandsLength = length;
    Object.assign(summary, extendScript(summary, parsed.blanked));
    for (const cap of [...parsed.leftOut, ...distinct.leftOut]) noteLeftOut(summary, cap);
  }
}

/** Whether a login tells the password that was tried. Some protocols send only a hash of it. */
function hasPassword({ password, password_hashed }: StoredEvent['fields'], protocol?: string): boolean {
  if (password === undefined || password === null || password_hashed === true) return false;
  // MySQL's hash is logged in the password's place. For VNC's hash, stores from before migration 003 hold an empty
  // password.
  if (protocol === 'mysql') return !/^[0-9a-f]+$/.test(textOf(password));
  return protocol !== 'vnc' || password !== '';
}

function attemptOf({ eventid, fields, recordId, time }: StoredEvent, { protocol }: Summary): FoldedAttempt {
  const method = !isEmpty(fields.fingerprint) ? 'publickey' : hasPassword(fields, protocol) ? 'password' : 'none';
  return {
    id: recordId!,
    time,
    method,
    succeeded: kindOf(eventid) === 'login.success',
    username: textOf(fields.username),
    password: method === 'password' ? textOf(fields.password) : '',
  };
}

function fileOf({ eventid, fields, recordId, time }: StoredEvent): FoldedFile {
  const logged = textOf(fields.url);
  const type = kindOf(eventid) === 'session.file_upload' ? 'upload' : hasScheme(logged) ? 'download' : 'redir';
  const url = type === 'download' ? logged : '';
  // Older releases log the path that was written as `url`, and `stdin` there for what came over standard input.
  const filename = textOf(fields.filename) || servedDestfile(fields) || (type === 'download' ? '' : logged);
  const isDelivered = type !== 'redir' || logged === 'stdin' || (logged === '' && isEmpty(fields.destfile));
  const hash = textOf(fields.shasum).toLowerCase();
  return { id: recordId!, time, type, isDelivered, hash, site: siteOf(url), url, filename };
}

/** The summary before the first of a session's events. Of their fields, it reads only the connect's. */
export function begin(events: readonly StoredEvent[]): Summary {
  const { time, eventid } = events[0]!;
  const summary: Summary = {
    first: time,
    last: time,
    isAttack: false,
    hasLogin: false,
    hasDelivery: false,
    hasInput: events.some(isInput),
    commandCount: 0,
    commandsLength: 0,
    passwordCount: 0,
    honeypot: honeypotOf(eventid),
    eventTypes: [],
    ...NO_SCRIPT,
  };
  const connect = events.find(isConnect);
  if (connect) {
    summary.connectedAt = connect.time;
    noteEndpoints(summary, connect);
  }
  return summary;
}

export const isInput = (event: Pick<StoredEvent, 'eventid'>): boolean => kindOf(event.eventid) === INPUT;

const isUrl = ([field]: Fact): boolean => field === 'download_url' || field === 'command_url';

/** Whether folding these events onto a summary gives what folding all the session's events would. */
export function canExtend(summary: Summary, events: readonly StoredEvent[]): boolean {
  const replacesCommands = !summary.hasInput && (summary.commandCount > 0 || summary.leftOut !== undefined);
  return events.every(
    (event) => event.time >= summary.last && !isConnect(event) && !(replacesCommands && isInput(event)),
  );
}

/** To extend a session, give its summary and the facts of its commands so far. */
export function fold(events: readonly StoredEvent[], earlier?: Summary, distinct?: DistinctFacts): Fold {
  const summary = earlier ? { ...earlier } : begin(events);
  summary.hasInput ||= events.some(isInput);
  const result: Fold = { summary, attempts: [], files: [], commands: [], facts: [] };
  const inputs: string[] = [];
  for (const event of events) {
    const kind = kindOf(event.eventid);
    note(summary, event, kind);
    const command = commandOf(summary, event, kind);
    if (command !== undefined) inputs.push(command);
    for (const fact of factsOf(event)) result.facts.push(fact);
    if (event.recordId === undefined) continue;
    if (recordKindOf(event) === 'attempt') result.attempts.push(attemptOf(event, summary));
    else result.files.push(fileOf(event));
  }
  if (inputs.length > 0) addCommands(result, inputs, distinct ?? new DistinctFacts());
  for (const { method } of result.attempts) if (method === 'password') summary.passwordCount += 1;
  summary.hasDelivery ||= result.files.some((file) => file.isDelivered) || result.facts.some(isUrl);
  return result;
}

/** The furthest that a session got. */
export function stageOf(summary: Summary): Stage {
  if (summary.hasDelivery) return 'delivery';
  if (summary.commandCount > 0) return 'commands';
  if (summary.hasLogin) return 'logged-in';
  return summary.isAttack ? 'refused' : 'scan';
}
