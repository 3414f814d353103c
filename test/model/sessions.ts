// The records that a set of events must give, worked out the slow and plain way, with none of the product's code.
import assert from 'node:assert/strict';
import { meaningOf } from './meaning.js';

const FORWARDING = /^cowrie\.(direct-tcpip\.|reversedns\.forward$)/;
const ATTACK = /^cowrie\.(login\.|client\.fingerprint$|command\.|session\.file_|direct-tcpip\.|telnet\.exploit_)/;

export function groupBy<Item, Key>(items: Item[], keysOf: (item: Item) => Key[]) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) (groups.get(key) ?? groups.set(key, []).get(key)).push(item);
  }
  return groups;
}

const timeOf = (event) => Date.parse(event.timestamp);
const ofKind = (events, ...kinds) => events.filter((event) => kinds.includes(event.eventid.slice('cowrie.'.length)));

function commandsOf(events) {
  const typed = ofKind(events, 'command.input');
  const used = typed.length > 0 ? typed : ofKind(events, 'command.success', 'command.failed');
  return used.filter((event) => !event.realm && event.input.trim()).map((event) => event.input);
}

function fileOf({ eventid, url = '', shasum }) {
  const type = eventid.endsWith('upload') ? 'upload' : url.includes('://') ? 'download' : 'redir';
  const site = type === 'download' ? url.toLowerCase().split('/').slice(0, 3).join('/') : '';
  return { malware_hash: shasum.toLowerCase(), malware_site: site, malware_type: type };
}

function sessionOf(events, locate) {
  const [connect] = ofKind(events, 'session.connect');
  const [closed] = ofKind(events, 'session.closed');
  const witnesses = [connect ?? {}, ...events.filter((event) => !FORWARDING.test(event.eventid))];
  const first = (field, unknown) => witnesses.find((event) => field in event)?.[field] ?? unknown;
  const [src_ip, dst_ip] = [first('src_ip', ''), first('dst_ip', '')];
  const lines = commandsOf(events);
  const logins = ofKind(events, 'login.success', 'login.failed');
  const files = ofKind(events, 'session.file_download', 'session.file_upload').filter(
    (event) => event.shasum.length === 64,
  );
  const served = {
    logged: events[0].session,
    sensor: events[0].sensor,
    timestamp: new Date(timeOf(connect ?? events[0])).toUTCString(),
    src_ip,
    dst_ip,
    src_port: first('src_port', 0),
    dst_port: first('dst_port', 0),
    src_country: locate(src_ip).country,
    src_asn: locate(src_ip).asn,
    dst_country: locate(dst_ip).country,
    dst_asn: locate(dst_ip).asn,
    protocol: events.find((event) => event.protocol)?.protocol ?? 'unknown',
    duration: closed?.duration ?? (timeOf(events.at(-1)) - timeOf(events[0])) / 1000,
    traffic_type: events.some((event) => ATTACK.test(event.eventid)) ? 'attack' : 'scan',
    commands: lines.join('\n'),
    attempts: logins.map(({ eventid, username, password = '' }) => ({
      attempt_login: String(eventid.endsWith('success')),
      attempt_username: username,
      attempt_password: password,
      attempt_credentials: `${username}||${password}`,
    })),
    malware: files.map(fileOf),
  };
  return { ...served, meaning: meaningOf(served, { events, lines, logins, files }) };
}

export function expectedSessions(log, locate) {
  const events = [...new Map(log.map((event) => [JSON.stringify(event), event])).values()];
  events.sort((a, b) => timeOf(a) - timeOf(b));
  return [...groupBy(events, (event) => [`${event.sensor} ${event.session}`]).values()].flatMap((group) => {
    const connects = ofKind(group, 'session.connect');
    function owner(event) {
      const earlier = connects.filter((connect) => timeOf(connect) <= timeOf(event));
      const hasAddress = event.src_ip && !FORWARDING.test(event.eventid);
      return earlier.findLast(({ src_ip }) => hasAddress && src_ip === event.src_ip) ?? earlier.at(-1) ?? connects[0];
    }
    return [...groupBy(group, (event) => [owner(event)]).values()].map((own) => sessionOf(own, locate));
  });
}

/** Sessions, served or expected, without what each store chooses for itself, in an order of their own. */
export function comparable(sessions) {
  const withoutIds = ({ attempt_id, attempt_session, malware_id, malware_session, ...rest }) => rest;
  const sorted = (object) => Object.fromEntries(Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1)));
  return sessions
    .map(({ session_id, session, logged = session.slice(0, 8), meaning, attempts, malware, ...own }) =>
      JSON.stringify([logged, sorted(own), [...attempts, ...malware].map(withoutIds).map(sorted)]),
    )
    .sort();
}

/** Fails with just the sessions that differ. */
export function assertSameSessions(served, expected) {
  const [got, wanted] = [comparable(served), comparable(expected)];
  const onlyIn = (these, those) =>
    these.filter((one) => !those.includes(one)).map((one) => one.replace(/(long |huge )+/g, '…'));
  assert.deepEqual(onlyIn(got, wanted), onlyIn(wanted, got));
  assert.deepEqual(got, wanted);
}

/**
 * The sessions that questions are answered from, with every field that a filter can name. The store chooses the ids,
 * so they come from the served records, once those have been seen to be right.
 */
export function withMeaning(served, expected) {
  assertSameSessions(served, expected);
  const twins = groupBy(expected, (session) => comparable([session]));
  return served.map((session) => {
    const { attempts, malware, ...meaning } = twins.get(comparable([session])[0]).pop().meaning;
    return {
      ...session,
      ...meaning,
      attempts: session.attempts.map((attempt, place) => ({ ...attempt, ...attempts[place] })),
      malware: session.malware.map((file, place) => ({ ...file, ...malware[place] })),
    };
  });
}
