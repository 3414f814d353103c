import { createHash } from 'node:crypto';
import type { Static } from '@sinclair/typebox';
import type { DatedIndicator, IndicatorField } from '../../domain/feeds/indicators.js';
import { CREATED, modifiedAt } from '../../domain/feeds/versions.js';
import { isoMicroseconds, SECONDS_A_DAY } from '../../domain/time.js';
import type { StixIndicatorSchema } from '../../openapi/generated/schemas.js';
import { labelled, overProtocols, uuidOf, type FeedIdentity } from './feed-identity.js';

export const STIX_TYPE = 'application/stix+json;version=2.1';

/** Addresses and sites change hands, so their indicators expire. A hash always means the same file, and never does. */
const KINDS: Record<IndicatorField, { description: string; validDays?: number }> = {
  src_ip: { description: 'Attacked a honeypot', validDays: 7 },
  malware_hash: { description: 'An attacker put this file on a honeypot' },
  download_url: { description: 'An attacker told a honeypot to download this', validDays: 30 },
};

const stixTime = (seconds: number): string => new Date(seconds * 1000).toISOString();

function patternOf({ field, value, file }: DatedIndicator): string {
  const address = value.includes(':') ? 'ipv6-addr:value' : 'ipv4-addr:value';
  const path = { src_ip: address, malware_hash: "file:hashes.'SHA-256'", download_url: 'url:value' }[field];
  const otherHashes = file ? ` OR file:hashes.'SHA-1' = '${file.sha1}' OR file:hashes.MD5 = '${file.md5}'` : '';
  return `[${path} = '${value.replace(/['\\]/g, '\\$&')}'${otherHashes}]`;
}

/** A reference to a technique, as MITRE's own STIX data spells it. */
const referenceTo = (id: string): Record<'source_name' | 'external_id' | 'url', string> => ({
  source_name: 'mitre-attack',
  external_id: id,
  url: `https://attack.mitre.org/techniques/${id.replace('.', '/')}`,
});

function indicatorOf(identity: FeedIdentity, indicator: DatedIndicator): Static<typeof StixIndicatorSchema> {
  const { field, value, tag, technique, protocol, firstSeen, lastSeen, file } = indicator;
  const { description, validDays } = KINDS[field];
  return {
    type: 'indicator',
    spec_version: '2.1',
    id: `indicator--${uuidOf(identity, `indicator ${field} ${value}`)}`,
    created: stixTime(CREATED),
    modified: isoMicroseconds(modifiedAt(indicator, identity.revisedAt)).replace(/000Z$/, 'Z'),
    name: value,
    description: labelled(
      identity,
      `${description}${overProtocols(protocol)}.${file ? ` It has ${file.size} bytes.` : ''}`,
    ),
    indicator_types: ['malicious-activity'],
    pattern: patternOf(indicator),
    pattern_type: 'stix',
    valid_from: stixTime(firstSeen),
    valid_until: validDays === undefined ? undefined : stixTime(lastSeen + validDays * SECONDS_A_DAY),
    labels: tag.length > 0 ? tag : undefined,
    external_references: technique.length > 0 ? technique.map(referenceTo) : undefined,
  };
}

/** The bundle's id follows from its content, so that an unchanged one keeps its ETag. STIX forbids an empty list. */
export function stixBundle(identity: FeedIdentity, indicators: DatedIndicator[]): object {
  const content = createHash('sha1');
  for (const one of indicators) content.update(`${one.value} ${modifiedAt(one, identity.revisedAt)}\n`);

  function* objects(): Iterable<Static<typeof StixIndicatorSchema>> {
    for (const indicator of indicators) yield indicatorOf(identity, indicator);
  }
  const id = `bundle--${uuidOf(identity, `bundle ${content.digest('hex')}`)}`;
  return { type: 'bundle', id, objects: indicators.length > 0 ? objects() : undefined };
}
