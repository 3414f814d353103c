import { networkOf } from '../../domain/address.js';
import type { DistinctFacts } from '../../domain/session/commands.js';
import { isConnect, type StoredEvent } from '../../domain/session/event.js';
import type { Fact } from '../../domain/session/facts.js';
import {
  begin,
  fold,
  stageOf,
  type Fold,
  type FoldedAttempt,
  type FoldedFile,
  type Summary,
} from '../../domain/session/fold.js';
import type { Hide } from '../../domain/sensors/hiding.js';
import { UNKNOWN_LOCATION, type Locate, type Location } from '../../domain/location.js';
import {
  hiderOf,
  labelOfUnlabelled,
  publicationOf,
  type SensorSettings,
  type Settings,
} from '../../domain/sensors/settings.js';
import type { TaggedSession } from '../../domain/tags/session.js';
import { taggerFor, type Tagger } from '../../domain/tags/tagger.js';
import { secondOf } from '../../domain/time.js';
import { recordingKeyOf } from '../schema/captures.js';
import { EVENTS_A_PACK } from '../schema/packing.js';
import { CODES } from '../schema/terms.js';
import type { Run } from '../sql.js';
import { NO_FACTS, type StoredFact } from './fact-sets.js';
import type { Labels } from './logged-sensors.js';
import type { PendingWrites } from './pending-writes.js';
import { addSamples } from './samples.js';
import { detailText, type StoredSession } from './stored-session.js';
import type { StoreState } from './transaction.js';
import type { Row } from '../schema/tables.js';

export type SessionIdentity = Pick<Row<'sessions'>, 'id' | 'session' | 'logged_sensor' | 'label' | 'logged_session'>;

const NO_RECORDS = { attempt_count: 0, malware_count: 0 };

/**
 * Folds events and turns the result into rows. This is where hiding, sensors' settings, locations and tags are applied.
 */
export class RowBuilder {
  readonly #publications = new Map<string, SensorSettings>();
  readonly #settings: Settings;
  readonly #hide: Hide | undefined;
  readonly #tagger: Tagger;
  readonly #hasSamples: boolean;

  constructor(
    state: StoreState,
    private readonly labels: Labels,
    private readonly locate: Locate,
    private readonly shared: Pick<PendingWrites, 'texts' | 'traitSets' | 'suspects'>,
  ) {
    this.#settings = state.settings;
    this.#hide = hiderOf(state.settings);
    this.#tagger = taggerFor(state.tag_rules);
    this.#hasSamples = state.has_samples;
  }

  begin(events: readonly StoredEvent[]): Summary {
    const hide = this.#hide;
    return begin(events.map((event) => (hide && isConnect(event) ? { ...event, fields: hide(event.fields) } : event)));
  }

  fold(events: readonly StoredEvent[], earlier?: Summary, distinct?: DistinctFacts): Fold {
    const hide = this.#hide;
    const shown = hide ? events.map((event) => ({ ...event, fields: hide(event.fields) })) : events;
    return fold(shown, earlier, distinct);
  }

  /** Call it on each fold before `build`. */
  async addSamples(run: Run, folds: readonly Fold[]): Promise<void> {
    if (this.#hasSamples) await addSamples(run, folds, this.#hide);
  }

  #publication({ logged_sensor: name, label: own }: SessionIdentity): SensorSettings {
    const label = own ?? labelOfUnlabelled(this.#settings, name, this.labels.get(name) ?? []);
    const pair = label === null ? name : `${name}\0${label}`;
    let publication = this.#publications.get(pair);
    if (!publication) {
      publication = publicationOf(this.#settings, { name, label });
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

  /**
   * Builds the rows of a session. `stored` is its present row, if it has one.
   *
   * `earlierCommands` is given when the fold only extended that row. The lists then hold only the rows to add.
   */
  build(
    identity: SessionIdentity,
    folded: Fold,
    eventCount: number,
    stored?: Row<'sessions'>,
    earlierCommands?: string,
  ): StoredSession {
    const { keyOf } = this.shared.texts;
    const { summary, attempts, files, facts } = folded;
    const { attempt_count, malware_count } = earlierCommands === undefined ? NO_RECORDS : stored!;
    const sensor = this.#publication(identity);
    const sourceAddress = summary.srcIp ?? '';
    const targetAddress = sensor.address ?? summary.dstIp ?? '';
    const source = this.#location(sourceAddress, 'src', stored);
    // If the session moves to another sensor, its stored location may be the old sensor's setting, so it is not kept.
    const target = this.#location(targetAddress, 'dst', stored?.sensor === keyOf(sensor.name) ? stored : undefined);
    const published: TaggedSession['published'] = {
      session_id: identity.id,
      session: identity.session,
      sensor: sensor.name,
      protocol: summary.protocol ?? summary.systemProtocol ?? 'unknown',
      timestamp: secondOf(summary.connectedAt ?? summary.first),
      // Adding zero turns -0 into 0.
      duration: (summary.closedDuration ?? (summary.last - summary.first) / 1e6) + 0,
      commands: folded.commands.join('\n'),
      src_ip: sourceAddress,
      src_port: summary.srcPort ?? 0,
      src_asn: source.asn,
      src_country: source.country,
      attempt_count: attempt_count + attempts.length,
      malware_count: malware_count + files.length,
      dst_ip: targetAddress,
      dst_port: sensor.ports[summary.dstPort ?? 0] ?? summary.dstPort ?? 0,
      dst_asn: sensor.asn ?? target.asn,
      dst_country: sensor.country ?? target.country,
    };
    const isLong = eventCount > EVENTS_A_PACK;
    if (isLong)
      summary.findings = this.#tagger.find({ published, summary, attempts, files, facts }, summary.findings ?? []);
    if (earlierCommands) published.commands = [earlierCommands, ...folded.commands].join('\n');
    const { tags, techniques } = this.#tagger.tag({ published, summary, attempts, files, facts });
    const traits = this.shared.traitSets.of({ tag: tags, technique: techniques, event_type: summary.eventTypes });
    const row: Row<'sessions'> = {
      id: identity.id,
      change: 0,
      started_at: published.timestamp,
      duration: published.duration,
      src_asn: published.src_asn,
      dst_asn: published.dst_asn,
      src_port: published.src_port,
      dst_port: published.dst_port,
      event_count: eventCount,
      attempt_count: published.attempt_count,
      malware_count: published.malware_count,
      traffic_type: summary.isAttack ? 'attack' : 'scan',
      protocol: keyOf(published.protocol),
      src_ip: sourceAddress,
      src_network: networkOf(sourceAddress),
      src_country: published.src_country,
      dst_ip: targetAddress,
      dst_country: published.dst_country,
      sensor: keyOf(sensor.name),
      commands: keyOf(published.commands),
      script_id: summary.scriptId,
      session: identity.session,
      logged_sensor: identity.logged_sensor,
      label: identity.label,
      logged_session: identity.logged_session,
      summary: isLong ? JSON.stringify(summary, Object.keys(summary).sort()) : null,
      command_count: summary.commandCount,
      traits: traits[0]!.hash,
      honeypot: summary.honeypot,
      session_stage: stageOf(summary),
      // A shared set gets its number when the session is written.
      shared_facts: isLong ? null : NO_FACTS,
      recordings: summary.recordings?.map(recordingKeyOf) ?? null,
    };
    this.shared.suspects.noteOwnAddresses(row.sensor, summary.dstIp, sensor);
    return {
      row,
      attempts: attemptRows(row.id, attempt_count, attempts, keyOf),
      malware: fileRows(row.id, malware_count, files, keyOf),
      facts: factRows(facts, keyOf),
      traits,
    };
  }
}

type KeyOf = (text: string) => string;

const attemptRows = (session_id: number, first: number, attempts: FoldedAttempt[], keyOf: KeyOf): Row<'attempts'>[] =>
  attempts.map(({ id, time, method, succeeded, username, password }, place) => ({
    id,
    session_id,
    position: first + place,
    attempt_login: succeeded ? 'true' : 'false',
    attempt_username: keyOf(username),
    attempt_password: method === 'password' ? keyOf(password) : null,
    attempt_credentials: method === 'password' ? keyOf(`${username}||${password}`) : null,
    happened_at: secondOf(time),
    attempt_method: method,
  }));

const fileRows = (session_id: number, first: number, files: FoldedFile[], keyOf: KeyOf): Row<'malware'>[] =>
  files.map(({ id, time, type, hash, site, url, filename, isDelivered, sample }, place) => ({
    id,
    session_id,
    position: first + place,
    malware_type: type,
    malware_hash: hash,
    malware_site: keyOf(site),
    malware_url: keyOf(url),
    malware_filename: keyOf(filename),
    happened_at: secondOf(time),
    malware_delivered: isDelivered ? 'true' : 'false',
    malware_size: sample?.size ?? null,
    malware_kind: sample?.kind ?? '',
    malware_architecture: sample?.architecture ?? '',
    malware_content: sample?.content ?? hash,
  }));

/** One row for each distinct fact, with the detail of its first mention. */
function factRows(facts: Fact[], keyOf: KeyOf): StoredFact[] {
  const rows = facts.map(([field, value, detail]) => ({
    dimension: CODES[field],
    key: keyOf(value),
    detail: detail ? detailText(detail) : null,
  }));
  // A shortcut for most sessions, whose only facts are a client's version and its HASSH.
  if (rows.length < 2 || (rows.length === 2 && rows[0]!.dimension !== rows[1]!.dimension)) return rows;
  const seen = new Set<string>();
  return rows.filter(({ dimension, key }) => seen.size < seen.add(`${dimension} ${key}`).size);
}
