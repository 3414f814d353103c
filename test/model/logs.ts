// Small logs that are dense in what goes wrong: shared ids, missing connects, long and awkward values, long sessions.
import fc from 'fast-check';

export const START = Date.parse('2026-02-26T00:00:00Z');
export const DAYS = 6;

const LONG = 'long '.repeat(700);
export const TEXTS = [
  'root',
  'Root',
  'admin',
  '',
  ' ',
  '123',
  '12%',
  'a_c',
  'a||b',
  'x\\y',
  'é😀',
  '\x01z',
  `${LONG}1`,
  `${LONG}2`,
];
const keyOf = (byte: number) =>
  Buffer.concat([Buffer.from('\0\0\0\x0bssh-ed25519\0\0\0\x20'), Buffer.alloc(32, byte)]).toString('base64');
export const KEYS = [keyOf(1), keyOf(2)];
export const COMMANDS = [
  'uname -a',
  'ls',
  'echo 100%',
  ' ',
  'a\nb',
  'ping 203.0.113.99',
  'ping 192.0.2.7',
  'wget 192.0.2.7/x',
  'wget http://a.example/x',
  `echo "ssh-ed25519 ${KEYS[0]} mdrfckr" >> authorized_keys`,
  `echo "ssh-ed25519 ${KEYS[0]} other" "ssh-ed25519 ${KEYS[1]}"`,
  `cat ${LONG}`,
  `echo ${'huge '.repeat(3400)}`,
];
export const ADDRESSES = ['192.0.2.1', '192.0.2.20', '192.0.2.130', '198.51.100.7', '2001:db8::1', '2001:db8:7::2'];
export const TARGETS = ['10.0.0.2', '203.0.113.99'];
export const HASHES = ['a'.repeat(64), 'b1'.repeat(32), 'C'.repeat(64)];
export const SENSORS = ['north', 'south', 'west'];

export function locate(address: string) {
  if (address.startsWith('192.0.2.1')) return { country: 'Brazil', asn: 4_200_000_000 };
  return address.startsWith('2001:db8:') ? { country: 'South Korea', asn: 64_496 } : { country: 'Unknown', asn: 0 };
}

const { constantFrom: pick } = fc;
const event = (kinds: string[], fields, requiredKeys = Object.keys(fields)) =>
  fc
    .tuple(pick(...kinds), fc.record(fields, { requiredKeys, noNullPrototype: true }))
    .map(([kind, own]) => ({ eventid: `cowrie.${kind}`, ...own }));

const endpoints = {
  src_ip: pick(...ADDRESSES),
  src_port: pick(9, 80, 40_000, 65_535),
  dst_ip: pick(...TARGETS),
  dst_port: pick(22, 2222, 2223),
  protocol: pick('ssh', 'telnet'),
};
const connect = fc.oneof(event(['session.connect'], endpoints), event(['session.connect'], endpoints, []));
const login = event(['login.failed', 'login.success'], { username: pick(...TEXTS), password: pick(...TEXTS) });
const command = event(['command.input', 'command.input', 'command.failed'], { input: pick(...COMMANDS) });
const quiet = fc.oneof(
  event(['client.version'], { version: pick('SSH-2.0-Go', '', 'MGLNDD_203.0.113.99_22') }),
  event(['client.kex'], { hassh: pick('aa', 'bb'), kexAlgs: pick(['x', 'y'], [LONG]) }),
  event(['newer.kind'], endpoints, []),
  event(['client.size'], { width: pick(80) }),
  event(['session.closed'], { duration: pick(0, 2.5, 2.5, 61.25, -1.5) }),
);
const any = fc.oneof(
  { weight: 4, arbitrary: login },
  { weight: 4, arbitrary: command },
  // An offered key, or a login with no secret at all.
  event(['login.failed', 'login.success'], { username: pick('root', ''), fingerprint: pick('k1', 'k2') }, ['username']),
  { weight: 4, arbitrary: quiet },
  event(['command.input', 'command.success'], { input: pick('secret'), realm: pick('passwd') }),
  event(['direct-tcpip.request'], { src_ip: pick('127.0.0.1'), dst_ip: pick('mail.example'), dst_port: pick(25, 443) }),
  {
    weight: 2,
    arbitrary: event(
      ['session.file_download', 'session.file_upload'],
      {
        shasum: pick(...HASHES, ''),
        url: pick('http://a.example/x', 'FTP://B.example:21/y', '/dev/null'),
        filename: pick('bot', LONG),
      },
      ['shasum'],
    ),
  },
);

const many = (arbitrary, minLength, maxLength) => fc.array(arbitrary, { minLength, maxLength, size: 'max' });
const outcome = event(['command.success'], { input: pick('w', 'id') });

const short = fc.oneof(many(any, 1, 9), many(quiet, 1, 3));
// Beyond a hundred events, a session is extended instead of folded anew; some turn into something else only late.
const long = fc.oneof(
  many(any, 101, 260),
  fc.tuple(many(fc.oneof(quiet, quiet), 101, 140), many(any, 5, 80)).map((parts) => parts.flat()),
  fc.tuple(many(outcome, 101, 140), many(any, 5, 80)).map((parts) => parts.flat()),
);

const visit = (events) =>
  fc.record({
    sensor: pick(...SENSORS),
    id: fc.nat(40),
    // Many begin just before midnight, and so end the day after.
    second: fc.oneof(
      fc.nat(DAYS * 86_400),
      fc.nat(DAYS - 1).map((day) => day * 86_400 + 86_399),
      fc.nat(DAYS).map((day) => day * 86_400),
    ),
    opening: fc.option(connect, { freq: 6 }),
    events,
  });

/** Cowrie events in time order, no two at one instant. */
export const logs = ({ sessions, longSessions = 0 }) =>
  fc
    .tuple(many(fc.noBias(visit(short)), sessions, sessions), many(visit(long), longSessions, longSessions))
    .map((visits) =>
      visits
        .flat()
        .flatMap(({ sensor, id, second, opening, events }, number) =>
          [opening, ...events].filter(Boolean).map((own, place) => ({
            ...own,
            sensor,
            session: String(id).padStart(8, '0'),
            timestamp: new Date(START + second * 1000 + place * 500 + number).toISOString(),
          })),
        )
        .sort((a, b) => Date.parse(a.timestamp) - Date.parse(b.timestamp)),
    );
