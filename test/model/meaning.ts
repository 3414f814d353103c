// What the model's logs mean, beyond the fields that a session shows. It knows only the texts that those logs hold.
import { createHash } from 'node:crypto';

export const FACT_FIELDS = [
  ...['client_version', 'client_hassh', 'key_fingerprint', 'command_line', 'download_url', 'command_url'],
  ...['forwarding_target', 'forwarding_port', 'planted_key', 'command_pattern', 'event_type', 'tag', 'technique'],
];

const digest = (algorithm, data, encoding) => createHash(algorithm).update(data).digest(encoding);

export const fingerprintOf = (key: string) =>
  `SHA256:${digest('sha256', Buffer.from(key, 'base64'), 'base64').slice(0, -1)}`;

/** People share links that hold script ids, so this repeats how an id is computed, and fails if that changes. */
export const scriptIdOf = (patterns: string[]) =>
  patterns.reduce((id, pattern) => digest('sha256', `${id}\n${pattern.replaceAll('…', '\0')}`, 'hex').slice(0, 16), '');

const passwordsOf = (logins) => logins.filter((login) => 'password' in login);

/** The built-in rules that the logs can set off: each tag's technique, and its test. */
const RULES = {
  'reads-system': ['T1082', ({ commands }) => commands.includes('uname')],
  'lists-users': ['T1033', ({ commands }) => /^(w|id)$/m.test(commands)],
  'plants-ssh-key': ['T1098.004', ({ commands }) => commands.includes('authorized_keys')],
  outlaw: [[], ({ commands }) => commands.includes('mdrfckr')],
  downloads: ['T1105', ({ commands }, facts) => commands.includes('wget') || facts.download_url.length > 0],
  uploads: ['T1105', ({ malware }) => malware.some((file) => file.malware_type === 'upload')],
  'forwards-traffic': ['T1090', (_, facts) => facts.forwarding_port.length > 0],
  'forwards-mail': ['T1090', (_, facts) => facts.forwarding_port.includes(25)],
  'offers-ssh-key': [[], (_, facts) => facts.key_fingerprint.length > 0],
  'asks-for-terminal': [[], (_, facts) => facts.event_type.includes('cowrie.client.size')],
  'guesses-passwords': [
    'T1110.001',
    (_, __, logins) =>
      passwordsOf(logins).length > 2 && passwordsOf(logins).some((login) => login.eventid.endsWith('failed')),
  ],
};

export const techniquesOf = (tag: string) => [RULES[tag]?.[0] ?? []].flat();

/** Those of the session's tags, those that need no tag, and the parents of both. */
function allTechniques(tags: string[], { commands }, logins) {
  const untagged = {
    'T1110.001': passwordsOf(logins).length > 0,
    T1078: logins.some((login) => login.eventid.endsWith('success')),
    'T1059.004': commands !== '',
    T1083: /^ls$/m.test(commands),
  };
  const ids = [...tags.flatMap(techniquesOf), ...Object.keys(untagged).filter((id) => untagged[id])];
  return ids.flatMap((id) => [id, id.split('.')[0]]);
}

function networkOf(address: string) {
  if (!address.includes(':')) return address.replace(/\d+$/, '0/24');
  return `${address.split('::')[0]}::/48`;
}

const isDelivered = ({ eventid, url }) => eventid.endsWith('upload') || url !== '/dev/null';

function stageOf(session, facts, files) {
  if (files.some(isDelivered) || facts.download_url.length + facts.command_url.length > 0) return 'delivery';
  if (session.commands !== '') return 'commands';
  if (session.attempts.some((attempt) => attempt.attempt_login === 'true')) return 'logged-in';
  return session.traffic_type === 'attack' ? 'refused' : 'scan';
}

function attemptOf(login) {
  if ('password' in login) return { attempt_method: 'password' };
  const attempt_method = login.fingerprint ? 'publickey' : 'none';
  return { attempt_method, attempt_password: undefined, attempt_credentials: undefined };
}

const filenameOf = ({ filename, url = '', eventid }) =>
  filename ?? (eventid.endsWith('download') && url.includes('://') ? '' : url);

export function meaningOf(session, { events, lines, logins, files }) {
  const fieldOf = (kind, name) =>
    events.filter((event) => event.eventid === `cowrie.${kind}`).flatMap((event) => event[name] ?? []);
  const keys = [...session.commands.matchAll(/ssh-ed25519 ([^\s"]+) ?([^"]*)/g)];
  const patterns = lines.flatMap((line) => line.replace(/http:\S+|\d+\.\d+\.\d+\.\d+/g, '…').split('\n'));
  const ports = fieldOf('direct-tcpip.request', 'dst_port');
  const facts = {
    client_version: fieldOf('client.version', 'version'),
    client_hassh: fieldOf('client.kex', 'hassh'),
    key_fingerprint: logins.flatMap((login) => login.fingerprint ?? []),
    command_line: lines,
    command_pattern: patterns,
    download_url: fieldOf('session.file_download', 'url').filter((url) => url.includes('://')),
    command_url: lines
      .filter((line) => line.startsWith('wget'))
      .map((line) => line.replace(/wget (http:..)?/, 'http://')),
    forwarding_port: ports,
    forwarding_target: ports.map((port) => `mail.example:${port}`),
    planted_key: keys.map(([, key]) => fingerprintOf(key)),
    event_type: events.map((event) => event.eventid),
  };
  const tags = Object.keys(RULES).filter((tag) => RULES[tag][1](session, facts, logins));
  const detailOf = ([, key, comment]) => [
    fingerprintOf(key),
    { comment, key_fingerprint: digest('md5', Buffer.from(key, 'base64'), 'hex').match(/../g).join(':') },
  ];
  return {
    facts: { ...facts, tag: tags, technique: allTechniques(tags, session, logins) },
    keyDetails: Object.fromEntries(keys.map(detailOf).reverse()),
    src_network: networkOf(session.src_ip),
    script_id: scriptIdOf(patterns),
    honeypot: 'cowrie',
    session_stage: stageOf(session, facts, files),
    attempt_count: logins.length,
    command_count: lines.length,
    malware_count: files.length,
    attempts: logins.map(attemptOf),
    malware: files.map((file) => ({
      isDelivered: isDelivered(file),
      malware_kind: '',
      malware_architecture: '',
      malware_filename: filenameOf(file),
      malware_url: file.eventid.endsWith('download') && file.url?.includes('://') ? file.url : undefined,
    })),
  };
}
