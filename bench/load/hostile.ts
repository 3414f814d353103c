// Sessions whose values are as large as an attacker can make them.
import { createHash } from 'node:crypto';
import { isoTime } from '../../domain/time.js';
import type { LoggedEvent } from '../../ingest/demo/transcript.js';

type Step = [kind: string, fields: object];

/** Text that neither repeats nor compresses. */
const noise = (seed: string, length: number): string =>
  createHash('shake256', { outputLength: (length * 3) / 4 })
    .update(seed)
    .digest('base64');

/** A sensor is named after its kind of session, so that a filter can pick them. */
export const eventOf = (sensor: string, session: string, second: number, [kind, fields]: Step): LoggedEvent => ({
  ...{ eventid: `cowrie.${kind}`, session, sensor, src_ip: '192.0.2.1' },
  ...{ timestamp: isoTime(1_700_000_000 + second), ...fields },
});

export function* sessionsOf(
  sensor: string,
  sessions: number,
  steps: number,
  stepOf: (seed: string) => Step,
): Iterable<LoggedEvent> {
  for (let number = 0; number < sessions; number += 1) {
    const session = `${sensor}${number}`;
    yield eventOf(sensor, session, 0, ['session.connect', { protocol: 'ssh' }]);
    for (let step = 1; step <= steps; step += 1) yield eventOf(sensor, session, step, stepOf(`${session}-${step}`));
  }
}

export const typed = (input: string): Step => ['command.input', { input }];

export const longCommand = (seed: string): Step => typed(`echo ${noise(seed, 80_000)}`);

export const packets = (sessions: number): Iterable<LoggedEvent> =>
  sessionsOf('packets', sessions, 20, (seed) => [
    'direct-tcpip.data',
    { dst_ip: 'example.com', dst_port: 443, data: noise(seed, 80_000) },
  ]);

/** Each has its usual number of sessions. */
export const HOSTILE_LOGS: { about: string; sessions: number; events(sessions: number): Iterable<LoggedEvent> }[] = [
  { about: '20 packets of 80 kB', sessions: 100, events: packets },
  {
    about: '20,000 small events',
    sessions: 10,
    events: (sessions) => sessionsOf('small', sessions, 20_000, () => ['client.size', { width: 80, height: 24 }]),
  },
  { about: '8 MB of commands', sessions: 30, events: (sessions) => sessionsOf('commands', sessions, 100, longCommand) },
  {
    about: 'one command of 1 MB',
    sessions: 1,
    events: (sessions) => sessionsOf('repeats', sessions, 1, (seed) => typed('a'.repeat(1_000_000) + seed)),
  },
];
