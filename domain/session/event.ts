/** One Cowrie event. All its text is clean (see `cleanText`), at any depth and in keys too. */
export interface CowrieEvent {
  /** As logged; `unknown` where the log names none. */
  sensor: string;
  session: string;
  /** Microseconds since 1970, UTC. */
  time: number;
  eventid: string;
  /**
   * The event's own fields: all but the four above, `message`, `uuid`, `time`, `isError` and what log shippers add.
   * `system` is cut down to the protocol that it tells, `ssh` or `telnet`, and left out where it tells none.
   */
  fields: Record<string, unknown>;
}

/** An event as its session keeps it. */
export interface StoredEvent extends Pick<CowrieEvent, 'time' | 'eventid' | 'fields'> {
  /** The store's version that added it. */
  version: number;
  /** The id of the attempt or file that it is. */
  recordId: number | undefined;
}

export const isConnect = (event: { eventid: string }): boolean => event.eventid === 'cowrie.session.connect';

/** The addresses in such an event are the attacker's choice, not those of the connection. */
export const hasChosenAddresses = (eventid: string): boolean =>
  eventid.startsWith('cowrie.direct-tcpip.') || eventid === 'cowrie.reversedns.forward';

/** Such an event tells where the machines behind the honeypot are. */
export const isProxyEvent = (eventid: string): boolean => eventid.startsWith('cowrie.proxy.');

/** The kind of record that an event is, if any. */
export function recordKindOf({
  eventid,
  fields,
}: Pick<CowrieEvent, 'eventid' | 'fields'>): 'attempt' | 'malware' | undefined {
  if (eventid === 'cowrie.login.failed' || eventid === 'cowrie.login.success') return 'attempt';
  if (eventid !== 'cowrie.session.file_download' && eventid !== 'cowrie.session.file_upload') return undefined;
  return typeof fields.shasum === 'string' && /^[0-9a-f]{64}$/i.test(fields.shasum) ? 'malware' : undefined;
}

/** A field as text. Log shippers turn a password such as 123456 into a number. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  const json = JSON.stringify(value ?? null);
  return json === 'null' ? '' : json;
}
