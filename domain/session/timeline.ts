import { hasChosenAddresses, isProxyEvent, type StoredEvent } from './event.js';
import type { Hide } from '../sensors/hiding.js';
import type { SessionFields, TimelineEvent } from '../records.js';
import { isoMicroseconds } from '../time.js';

const NAMES_A_MACHINE = /(^|_)(ip|port|host|hostname|addr|address)$/;

const IPV4 = /\d\.\d{1,3}\.\d{1,3}\.\d/;
const IPV6 = /::[\da-f]|[\da-f]::|(?::[\da-f]{1,4}){7}/i;

const holdsAddress = (value: unknown): boolean => [IPV4, IPV6].some((address) => address.test(JSON.stringify(value)));

/** An event as it is served: with the session's published target, and nothing that gives the honeypot away. */
export function publishEvent(
  { time, eventid, fields: logged }: StoredEvent,
  target: Pick<SessionFields, 'dst_ip' | 'dst_port'>,
  hide: Hide | undefined,
): TimelineEvent {
  const { system, ...own } = logged;
  let fields = own;
  if (isProxyEvent(eventid)) {
    const kept = Object.entries(own).filter(([name, value]) => !NAMES_A_MACHINE.test(name) && !holdsAddress(value));
    fields = Object.fromEntries(kept);
  } else if (!hasChosenAddresses(eventid)) {
    if ('dst_ip' in fields) fields.dst_ip = target.dst_ip;
    if ('dst_port' in fields) fields.dst_port = target.dst_port;
  }
  return { time: isoMicroseconds(time), eventid, fields: hide ? hide(fields) : fields };
}
