import { hash } from 'node:crypto';
import type { Static } from '@sinclair/typebox';
import type { FeedDay, Indicator, IndicatorField } from '../../domain/feeds/indicators.js';
import { isListedTechnique, techniqueName } from '../../domain/tags/techniques.js';
import { isoTime, SECONDS_A_DAY } from '../../domain/time.js';
import type {
  MispAttributeSchema,
  MispEventSchema,
  MispManifestSchema,
  MispSummarySchema,
} from '../../openapi/generated/schemas.js';
import { labelled, overProtocols, uuidOf, type FeedIdentity } from './feed-identity.js';

const KINDS: Record<IndicatorField, { type: string; category: string }> = {
  src_ip: { type: 'ip-src', category: 'Network activity' },
  malware_hash: { type: 'sha256', category: 'Payload delivery' },
  download_url: { type: 'url', category: 'Payload delivery' },
};

/** No analyst has looked at these events, and they tell of untargeted attacks. */
const INITIAL_ANALYSIS = '0';
const LOW_THREAT = '3';
const TAG_COLOUR = '#d25a3a';

/** MISP links a tag to its ATT&CK galaxy only if the tag has the technique's exact name. */
const galaxyTagOf = (id: string): string => `misp-galaxy:mitre-attack-pattern="${techniqueName(id)} - ${id}"`;

export const eventUuid = (identity: FeedIdentity, day: number): string => uuidOf(identity, `event ${day}`);

function summaryOf(identity: FeedIdentity, { day, changedAt }: FeedDay): Static<typeof MispSummarySchema> {
  const date = isoTime(day * SECONDS_A_DAY).slice(0, 10);
  return {
    Orgc: { name: 'unwanted-traffic', uuid: uuidOf(identity, 'organisation') },
    info: labelled(identity, `Attacks on honeypots on ${date}`),
    date,
    analysis: INITIAL_ANALYSIS,
    threat_level_id: LOW_THREAT,
    timestamp: String(changedAt),
  };
}

function attributeOf(
  identity: FeedIdentity,
  { day, changedAt }: FeedDay,
  { field, value, attacks, tag, technique, protocol, isOnlyRedirected }: Indicator,
): Static<typeof MispAttributeSchema> {
  const tags = [...tag, ...technique.filter(isListedTechnique).map(galaxyTagOf)];
  return {
    // In MISP an attribute belongs to one event, so the same value needs another UUID on each day.
    uuid: uuidOf(identity, `attribute ${day} ${field} ${value}`),
    ...KINDS[field],
    value,
    comment: `Attacks on this day${overProtocols(protocol)}: ${attacks}`,
    to_ids: !identity.generated && !isOnlyRedirected,
    timestamp: String(changedAt),
    Tag: tags.length > 0 ? tags.map((name) => ({ name, colour: TAG_COLOUR })) : undefined,
  };
}

/** A file's other hashes and its size, each as an attribute of its own. */
function otherValuesOf({ file }: Indicator): [type: string, value: string][] {
  return file ? Object.entries({ md5: file.md5, sha1: file.sha1, 'size-in-bytes': String(file.size) }) : [];
}

function* attributesOf(
  identity: FeedIdentity,
  day: FeedDay,
  indicator: Indicator,
): Iterable<Static<typeof MispAttributeSchema>> {
  const main = attributeOf(identity, day, indicator);
  yield main;
  for (const [type, value] of otherValuesOf(indicator)) {
    const uuid = uuidOf(identity, `attribute ${day.day} ${type} ${main.value}`);
    const attribute = {
      ...main,
      uuid,
      type,
      value,
      comment: `Of the file with the SHA-256 ${main.value}`,
      Tag: undefined,
    };
    // Many harmless files have the same size.
    yield type === 'size-in-bytes'
      ? { ...attribute, category: 'Other', to_ids: false, disable_correlation: true }
      : attribute;
  }
}

export const mispManifest = (identity: FeedIdentity, days: FeedDay[]): Static<typeof MispManifestSchema> =>
  Object.fromEntries(days.map((day) => [eventUuid(identity, day.day), summaryOf(identity, day)]));

export function mispEvent(
  identity: FeedIdentity,
  day: FeedDay,
  indicators: Indicator[],
): Static<typeof MispEventSchema> {
  function* attributes(): Iterable<Static<typeof MispAttributeSchema>> {
    for (const indicator of indicators) yield* attributesOf(identity, day, indicator);
  }
  return {
    Event: {
      uuid: eventUuid(identity, day.day),
      ...summaryOf(identity, day),
      // MISP would mail a published event to its subscribers, and push it to its partners, at each change.
      published: false,
      publish_timestamp: '0',
      // The serializer accepts a generator in place of an array, so the attributes are never all in memory.
      Attribute: attributes() as Static<typeof MispAttributeSchema>[],
    },
  };
}

/** A line of hashes.csv: a value, and the event that has it. */
export const mispHashLine = ({ value, uuid }: { value: string; uuid: string }): string =>
  `${hash('md5', value)},${uuid}`;
