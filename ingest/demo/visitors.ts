// Who comes and what they do. The shares and laws were measured on 79,000 sessions of 27 public sensors, and
// scaled so that 2.9 million sessions hold about 143,000 addresses and 277,000 passwords.
import { type BuildOf, forward, runScript, sendVersion, shakeHands, tryKey, tryPassword, upload } from './actions.js';
import { type Captures, madeUpFile } from './captures.js';
import { clientAt, PROBES } from './clients.js';
import { DEVICE_LOGINS, passwordOf, TELLING_LOGINS, usernameOf } from './credentials.js';
import { addressOf } from './networks.js';
import { Popularity } from './popularity.js';
import { byShare, Random } from './random.js';
import type { Arrival, Campaign } from './schedule.js';
import { campaignScript, type Script, scriptOf, typedInProgram } from './scripts.js';
import { SENSORS } from './sensors.js';
import { type TimedEvent, Transcript } from './transcript.js';

const LAWS = {
  addresses: { scale: 49.1, growth: 0.54, decay: 0.73 },
  usernames: { scale: 0.9, growth: 0.69, decay: 1.06 },
  passwords: { scale: 4.02, growth: 0.75, decay: 1.07 },
  scripts: { scale: 0.72, growth: 0.86, decay: 1.57 },
  // The builds of one file name. Over all names together, their frequencies then fall as rank^-1.28.
  builds: { scale: 0.6, growth: 0.55, decay: 1.55 },
};
const SHARES = { scan: 0.23, guess: 0.55, forward: 0.12, script: 0.072, upload: 0.002, leave: 0.026 };
type Purpose = keyof typeof SHARES;

/** The share of scans and guesses that use Telnet. With the scripts for devices, 7% of all sessions do. */
const TELNET_SHARE = 0.096;
/** The share of a campaign's sessions that log in. */
const BREAK_IN_SHARE = 0.015;
const MOST_ATTEMPTS = 243;
const LONGEST_SESSION_AT = 250_000;

const sensorAt = byShare(SENSORS);

export class Visitors {
  private readonly random: Random;
  private readonly ranks: Record<string, Popularity> = {};
  private readonly purposeAt: (position: number) => { purpose: Purpose };
  private visits = 0;

  /** `deadline` is in milliseconds: no event is later. */
  constructor(
    seed: number,
    campaignShare: number,
    private readonly deadline: number,
    private readonly captures?: Captures,
  ) {
    this.random = new Random(seed, 7);
    const shares = Object.entries({ ...SHARES, guess: Math.max(SHARES.guess - campaignShare, 0) });
    this.purposeAt = byShare(shares.map(([purpose, share]) => ({ purpose: purpose as Purpose, share })));
  }

  visit({ time, campaign, silentSensor }: Arrival): TimedEvent[] {
    const { random } = this;
    const rank = campaign ? 0 : this.rankOf('addresses');
    // A habit is a number from 0 to 1 that chooses what an address does, and is mostly the same at each visit. Multiples
    // of an irrational number spread the habits evenly, even among the few busiest addresses.
    const habit = (step: number): number => (random.chance(0.8) ? ((rank + 1) * step) % 1 : random.next());
    const address = campaign ? `${campaign.subnet}.${10 + random.skewedBelow(24)}` : addressOf(rank);
    const isLongest = ++this.visits === LONGEST_SESSION_AT;
    const breaksIn = isLongest || (campaign && random.chance(BREAK_IN_SHARE));
    const purpose = breaksIn ? 'script' : campaign ? 'guess' : this.purposeAt(habit(Math.SQRT2)).purpose;
    const script = purpose === 'script' ? this.script(isLongest, campaign) : undefined;
    const staysOutside = purpose === 'scan' || purpose === 'guess';
    const protocol = script?.protocol ?? (staysOutside && !campaign && habit(Math.E) < TELNET_SHARE ? 'telnet' : 'ssh');
    const isSsh = protocol === 'ssh';

    const start = Math.floor(time * 1000);
    let sensor = sensorAt(random.next());
    while (sensor === silentSensor) sensor = sensorAt(random.next());
    const session = new Transcript(random, sensor, address, start, this.deadline * 1000, this.captures);
    session.connect(protocol);
    if (isSsh && (purpose !== 'scan' || random.chance(0.6))) {
      shakeHands(session, clientAt(campaign?.habit ?? habit(Math.sqrt(3))));
    } else if (isSsh && random.chance(0.8)) sendVersion(session, random.pick(PROBES));

    if (purpose === 'guess') this.guess(session, isSsh, campaign);
    if (!staysOutside) tryPassword(session, this.credentials(isSsh), true);
    if (purpose === 'forward') forward(session);
    if (purpose === 'upload') upload(session, this.buildOf);
    if (script) runScript(session, script, this.buildOf);
    session.close();
    return session.events;
  }

  private script(isLongest: boolean, campaign?: Campaign): Script {
    if (isLongest) return typedInProgram(this.random);
    return campaign ? campaignScript(campaign.mark) : scriptOf(this.rankOf('scripts'));
  }

  private rankOf(law: keyof typeof LAWS, subject: string = law): number {
    return (this.ranks[subject] ??= new Popularity(this.random, LAWS[law])).nextRank();
  }

  private readonly buildOf: BuildOf = (filename) => madeUpFile(filename, this.rankOf('builds', filename));

  private credentials(isSsh: boolean, campaign?: Campaign): [string, string] {
    if (!isSsh && this.random.chance(0.3)) return this.random.pick(DEVICE_LOGINS);
    if (isSsh && !campaign && this.random.chance(0.012)) return this.random.pick(TELLING_LOGINS);
    const password =
      campaign && this.random.chance(0.15)
        ? this.random.pick(campaign.passwords)
        : passwordOf(this.rankOf('passwords'));
    return [usernameOf(this.rankOf('usernames')), password];
  }

  private guess(session: Transcript, isSsh: boolean, campaign?: Campaign): void {
    const { random } = this;
    if (isSsh && random.chance(0.012)) {
      // The lowest ranks are the keys that scripts plant.
      return tryKey(session, usernameOf(this.rankOf('usernames')), campaign?.mark ?? random.skewedBelow(60));
    }
    if (!isSsh && random.chance(0.02)) return tryPassword(session, ['GET / HTTP/1.1', 'Accept: */*'], false);
    // 3% of all sessions try several passwords, and one in a hundred tries five or more.
    const several = random.chance(0.03 / SHARES.guess);
    const attempts = several ? Math.min(Math.floor(2 / random.next() ** (1 / 1.08)), MOST_ATTEMPTS) : 1;
    for (let tried = 0; tried < attempts; tried += 1) tryPassword(session, this.credentials(isSsh, campaign), false);
  }
}
