import { networkOf } from '../../domain/address.js';
import type { StoredEvent } from '../../domain/session/event.js';
import { fold, type Fold, type Summary } from '../../domain/session/fold.js';
import type { Hide } from '../../domain/sensors/hiding.js';
import { UNKNOWN_LOCATION, type Locate, type Location } from '../../domain/location.js';
import {
  hiderOf,
  labelOfUnlabelled,
  publicationOf,
  type SensorSettings,
  type Settings,
} from '../../domain/sensors/settings.js';
import { EVENTS_A_PACK } from '../schema/packing.js';
import { CODES } from '../schema/terms.js';
import type { Labels } from './sightings.js';
import type { StoredSession } from './stored-session.js';
import type { Row } from '../schema/tables.js';

export type Identity = Pick<Row<'sessions'>, 'id' | 'session' | 'logged_sensor' | 'label' | 'logged_session'>;

/** A long session that is being extended: its rows, of its facts only those that the fold repeats, and its commands. */
export interface Earlier extends StoredSession {
  commands: string;
}

const NOTHING_EARLIER = { attempts: [], malware: [], facts: [], commands: '' };

/** Turns folded events into rows, under the sensors' settings and with locations. */
export class Publisher {
  readonly #publications = new Map<string, SensorSettings>();
  readonly #hide: Hide | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly labels: Labels,
    private readonly locate: Locate,
    private readonly keyOf: (text: string) => string,
  ) {
    this.#hide = hiderOf(settings);
  }

  fold(events: readonly StoredEvent[], earlier?: Summary): Fold {
    const hide = this.#hide;
    return fold(hide ? events.map((event) => ({ ...event, fields: hide(event.fields) })) : events, earlier);
  }

  /** The rows of a whole session. `stored` is its row so far, if it has one. */
  publish(identity: Identity, folded: Fold, eventCount: number, stored?: Row<'sessions'>): StoredSession {
    return this.#rows(identity, folded, eventCount, stored, NOTHING_EARLIER);
  }

  extend(earlier: Earlier, folded: Fold, addedEvents: number): StoredSession {
    return this.#rows(earlier.row, folded, earlier.row.event_count + addedEvents, earlier.row, earlier);
  }

  #publication({ logged_sensor: name, label: own }: Identity): SensorSettings {
    const label = own ?? labelOfUnlabelled(this.settings, name, this.labels.get(name) ?? []);
    const pair = label === null ? name : `${name}\0${label}`;
    let publication = this.#publications.get(pair);
    if (!publication) {
      publication = publicationOf(this.settings, { name, label });
      if (this.#hide) publication.name = this.#hide(publication.name);
      if (this.#hide && publication.address) publication.address = this.#hide(publication.address);
      this.#publications.set(pair, publication);
    }
    return publication;
  }

  /** Addresses change hands, so a session keeps the location that it was first given. */
  #location(address: string, end: 'src' | 'dst', stored: Row<'sessions'> | undefined): Location {
    const found = address === '' ? UNKNOWN_LOCATION : this.locate(address);
    if (stored?.[`${end}_ip`] !== address) return found;
    const country = stored[`${end}_country`];
    return {
      country: country === UNKNOWN_LOCATION.country ? found.country : country,
      asn: stored[`${end}_asn`] || found.asn,
    };
  }

  #rows(
    identity: Identity,
    { summary, commands, ...added }: Fold,
    eventCount: number,
    stored: Row<'sessions'> | undefined,
    earlier: Omit<Earlier, 'row'>,
  ): StoredSession {
    const { keyOf } = this;
    const session_id = identity.id;
    const attempts = earlier.attempts.concat(
      added.attempts.map(({ id, succeeded, username, password }, place) => ({
        id,
        session_id,
        position: earlier.attempts.length + place,
        attempt_login: succeeded ? 'true' : 'false',
        attempt_username: keyOf(username),
        attempt_password: keyOf(password),
        attempt_credentials: keyOf(`${username}||${password}`),
      })),
    );
    const malware = earlier.malware.concat(
      added.files.map(({ id, type, hash, site, url, filename }, place) => ({
        id,
        session_id,
        position: earlier.malware.length + place,
        malware_type: type,
        malware_hash: hash,
        malware_site: keyOf(site),
        url,
        filename,
      })),
    );
    const facts = distinct(
      added.facts.map(([field, value]) => ({ session_id, dimension: CODES[field], key: keyOf(value) })),
    );

    const sensor = this.#publication(identity);
    const sourceAddress = summary.srcIp ?? '';
    const targetAddress = sensor.address ?? summary.dstIp ?? '';
    const source = this.#location(sourceAddress, 'src', stored);
    // The stored location may have been a setting of the sensor that the session is leaving.
    const target = this.#location(targetAddress, 'dst', stored?.sensor === keyOf(sensor.name) ? stored : undefined);
    const row: Row<'sessions'> = {
      id: session_id,
      change: 0,
      started_at: Math.floor((summary.connectedAt ?? summary.first) / 1e6),
      // Adding zero turns -0 into 0.
      duration: (summary.closedDuration ?? (summary.last - summary.first) / 1e6) + 0,
      src_asn: source.asn,
      dst_asn: sensor.asn ?? target.asn,
      src_port: summary.srcPort ?? 0,
      dst_port: sensor.ports[summary.dstPort ?? 0] ?? summary.dstPort ?? 0,
      event_count: eventCount,
      attempt_count: attempts.length,
      malware_count: malware.length,
      traffic_type: summary.isAttack ? 'attack' : 'scan',
      protocol: keyOf(summary.protocol ?? summary.systemProtocol ?? 'unknown'),
      src_ip: sourceAddress,
      src_network: networkOf(sourceAddress),
      src_country: source.country,
      dst_ip: targetAddress,
      dst_country: sensor.country ?? target.country,
      sensor: keyOf(sensor.name),
      commands:
        commands.length > 0
          ? keyOf((earlier.commands === '' ? commands : [earlier.commands].concat(commands)).join('\n'))
          : earlier === NOTHING_EARLIER
            ? ''
            : stored!.commands,
      script_id: summary.scriptId,
      session: identity.session,
      logged_sensor: identity.logged_sensor,
      label: identity.label,
      logged_session: identity.logged_session,
      summary: eventCount > EVENTS_A_PACK ? JSON.stringify(summary, Object.keys(summary).sort()) : null,
    };
    return { row, attempts, malware, facts };
  }
}

function distinct(facts: Row<'facts'>[]): Row<'facts'>[] {
  if (facts.length === 2 && facts[0]!.dimension !== facts[1]!.dimension) return facts;
  return [...new Map(facts.map((fact) => [`${fact.dimension} ${fact.key}`, fact])).values()];
}
