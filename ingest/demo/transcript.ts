import type { Captures } from './captures.js';
import type { Random } from './random.js';
import type { Sensor } from './sensors.js';

export type LoggedEvent = Record<string, unknown>;

export interface TimedEvent {
  /** Microseconds since 1970. */
  time: number;
  event: LoggedEvent;
}

const MICROSECONDS_AN_HOUR = 3_600_000_000;
let latest = { hour: NaN, text: '' };

const digits = (value: number, length: number): string => String(Math.floor(value)).padStart(length, '0');

// toISOString is slow, so it is only asked for the hour.
function timestampOf(time: number): string {
  const within = time % MICROSECONDS_AN_HOUR;
  const hour = time - within;
  if (hour !== latest.hour) latest = { hour, text: new Date(hour / 1000).toISOString().slice(0, 13) };
  return `${latest.text}:${digits(within / 60e6, 2)}:${digits((within / 1e6) % 60, 2)}.${digits(within % 1e6, 6)}Z`;
}

/** The events of one session, as Cowrie would log them. Times are in microseconds. */
export class Transcript {
  readonly events: TimedEvent[] = [];
  private readonly id: string;
  private now: number;

  constructor(
    readonly random: Random,
    private readonly sensor: Sensor,
    private readonly address: string,
    private readonly start: number,
    private readonly deadline: number,
    readonly captures?: Captures,
  ) {
    this.id = random.text(12, '0123456789abcdef');
    this.now = start;
  }

  get time(): number {
    return this.now;
  }

  /** Lets some seconds pass, and returns how many. Near the deadline the pauses shrink, so as not to pass it. */
  wait(least: number, most: number): number {
    const pause = Math.ceil(Math.min(this.random.between(least, most) * 1e6, (this.deadline - this.now) / 20));
    this.now += pause;
    return pause / 1e6;
  }

  log(kind: string, fields: LoggedEvent, message: string | never[]): void {
    const event: LoggedEvent = Object.assign({ eventid: `cowrie.${kind}` }, fields);
    event.message = message;
    event.sensor = this.sensor.name;
    event.timestamp = timestampOf(this.now);
    event.src_ip = this.address;
    event.session = this.id;
    this.events.push({ time: this.now, event });
  }

  connect(protocol: 'ssh' | 'telnet'): void {
    const src_port = this.random.chance(0.85) ? 32_768 + this.random.below(28_232) : 1024 + this.random.below(64_512);
    const [dst_ip, dst_port] = [this.sensor.address, this.sensor.sshPort + (protocol === 'ssh' ? 0 : 1)];
    const message = `New connection: ${this.address}:${src_port} (${dst_ip}:${dst_port}) [session: ${this.id}]`;
    this.log('session.connect', { src_port, dst_ip, dst_port, protocol }, message);
  }

  close(): void {
    // Some clients never hang up, and are timed out.
    if (this.random.chance(0.08)) this.wait(115, 120);
    else this.wait(0.05, 2.5);
    const duration = (this.now - this.start) / 1e6;
    this.log('session.closed', { duration }, `Connection lost after ${Math.floor(duration)} seconds`);
  }
}
