// A session is a fold over its events, in time order.
import { normalizeAddress } from '../address.js';
import { hasChosenAddresses, isConnect, isProxyEvent, recordKindOf, textOf, type StoredEvent } from './event.js';
import { factOf, type Fact } from './facts.js';
import { extendScript, NO_SCRIPT, type Script } from './scripts.js';
import { hasScheme, siteOf, urlsIn } from './urls.js';

/** In characters. Commands beyond it are still in the session's timeline. */
export const MAX_COMMANDS_LENGTH = 8 * 1024 * 1024;

/** Only so many of a session's typed URLs are counted. */
export const MAX_TYPED_URLS = 10_000;

/** All that the fold remembers of the events so far. Values are as logged, and times in microseconds. */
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
  hasInput: boolean;
  commandsLength: number;
  typedUrls: number;
}

export interface FoldedAttempt {
  id: number;
  succeeded: boolean;
  username: string;
  password: string;
}

export interface FoldedFile {
  id: number;
  type: 'upload' | 'download' | 'redir';
  hash: string;
  site: string;
  url: string;
  filename: string;
}

/** The summary so far, and what these events add to the session. */
export interface Fold {
  summary: Summary;
  attempts: FoldedAttempt[];
  files: FoldedFile[];
  commands: string[];
  facts: Fact[];
}

const INPUT = 'cowrie.command.input';
const ATTACK = /^cowrie\.(?:login\.|client\.fingerprint$|command\.|session\.file_|direct-tcpip\.|telnet\.exploit_)/;

const isAbsent = (value: unknown): boolean => value === undefined || value === null || value === '';

function numberOf(value: unknown): number | undefined {
  const number = typeof value === 'string' && /^\s*-?[\d.]+(e[-+]?\d+)?\s*$/i.test(value) ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

const addressOf = (value: unknown): string | undefined =>
  isAbsent(value) ? undefined : (normalizeAddress(textOf(value)) ?? '');

function portOf(value: unknown): number | undefined {
  if (isAbsent(value)) return undefined;
  const port = numberOf(value) ?? 0;
  return Number.isInteger(port) && port > 0 && port <= 65_535 ? port : 0;
}

function noteEndpoints(summary: Summary, { eventid, fields }: StoredEvent): void {
  if (hasChosenAddresses(eventid)) return;
  summary.srcIp ??= addressOf(fields.src_ip);
  summary.srcPort ??= portOf(fields.src_port);
  if (isProxyEvent(eventid)) return;
  summary.dstIp ??= addressOf(fields.dst_ip);
  summary.dstPort ??= portOf(fields.dst_port);
}

function closingDuration({ duration, duration_ms }: StoredEvent['fields']): number | undefined {
  const milliseconds = numberOf(duration_ms);
  return numberOf(duration) ?? (milliseconds === undefined ? undefined : milliseconds / 1000);
}

function note(summary: Summary, event: StoredEvent): void {
  const { eventid, fields } = event;
  summary.last = event.time;
  noteEndpoints(summary, event);
  if (!isAbsent(fields.protocol)) summary.protocol ??= textOf(fields.protocol).toLowerCase();
  if (!isAbsent(fields.system)) summary.systemProtocol ??= textOf(fields.system);
  if (eventid === 'cowrie.session.closed') summary.closedDuration ??= closingDuration(fields);
  summary.isAttack ||= ATTACK.test(eventid);
}

function addCommand({ summary, commands, facts }: Fold, { eventid, fields }: StoredEvent): void {
  const counts = summary.hasInput
    ? eventid === INPUT
    : eventid === 'cowrie.command.success' || eventid === 'cowrie.command.failed';
  if (!counts || !isAbsent(fields.realm)) return;
  const command = textOf(fields.input);
  if (command.trim() === '') return;
  summary.commandsLength += command.length + 1;
  if (summary.commandsLength > MAX_COMMANDS_LENGTH + 1) return;
  Object.assign(summary, extendScript(summary, command));
  commands.push(command);
  facts.push(['command_line', command]);
  for (const url of urlsIn(command)) {
    if (summary.typedUrls === MAX_TYPED_URLS) break;
    summary.typedUrls += 1;
    facts.push(['command_url', url]);
  }
}

function attemptOf({ eventid, fields, recordId }: StoredEvent): FoldedAttempt {
  const succeeded = eventid === 'cowrie.login.success';
  return { id: recordId!, succeeded, username: textOf(fields.username), password: textOf(fields.password) };
}

function fileOf({ eventid, fields, recordId }: StoredEvent): FoldedFile {
  const logged = textOf(fields.url);
  const type = eventid === 'cowrie.session.file_upload' ? 'upload' : hasScheme(logged) ? 'download' : 'redir';
  const url = type === 'download' ? logged : '';
  // Older releases log the path that was written as `url`.
  const filename = textOf(fields.filename) || textOf(fields.destfile) || (type === 'download' ? '' : logged);
  return { id: recordId!, type, hash: textOf(fields.shasum).toLowerCase(), site: siteOf(url), url, filename };
}

function begin(events: readonly StoredEvent[]): Summary {
  const { time } = events[0]!;
  const summary: Summary = {
    first: time,
    last: time,
    isAttack: false,
    hasInput: false,
    commandsLength: 0,
    typedUrls: 0,
    ...NO_SCRIPT,
  };
  const connect = events.find(isConnect);
  if (connect) {
    summary.connectedAt = connect.time;
    noteEndpoints(summary, connect);
  }
  return summary;
}

/** Whether folding these events onto a summary gives what folding all the session's events would. */
export function canExtend(summary: Summary, events: readonly StoredEvent[]): boolean {
  const replacesCommands = !summary.hasInput && summary.commandsLength > 0;
  return events.every(
    (event) => event.time >= summary.last && !isConnect(event) && !(replacesCommands && event.eventid === INPUT),
  );
}

export function fold(events: readonly StoredEvent[], earlier?: Summary): Fold {
  const summary = earlier ? { ...earlier } : begin(events);
  summary.hasInput ||= events.some((event) => event.eventid === INPUT);
  const result: Fold = { summary, attempts: [], files: [], commands: [], facts: [] };
  for (const event of events) {
    note(summary, event);
    addCommand(result, event);
    const fact = factOf(event);
    if (fact) result.facts.push(fact);
    if (event.recordId === undefined) continue;
    if (recordKindOf(event) === 'attempt') result.attempts.push(attemptOf(event));
    else result.files.push(fileOf(event));
  }
  return result;
}
