import { createHash } from 'node:crypto';
import type { Static } from '@sinclair/typebox';
import type { DatedIndicator, IndicatorField } from '../../domain/feeds/indicators.js';
import { SECONDS_A_DAY } from '../../domain/time.js';
import type { StixIndicatorSchema } from '../../openapi/generated/schemas.js';
import { labelled, uuidOf, type Publisher } from './publisher.js';

export const STIX_TYPE = 'application/stix+json;version=2.1';

/** Addresses and sites change hands, so their indicators lapse; a file stays what it is. */
const KINDS: Record<IndicatorField, { description: string; validDays?: number }> = {
  src_ip: { description: 'Attacked an SSH or Telnet honeypot.', validDays: 7 },
  malware_hash: { description: 'An attacker put this file on a honeypot.' },
  download_url: { description: 'An attacker told a honeypot to download this.', validDays: 30 },
};

const stixTime = (seconds: number): string => new Date(seconds * 1000).toISOString();

function patternOf({ field, value }: DatedIndicator): string {
  const address = value.includes(':') ? 'ipv6-addr:value' : 'ipv4-addr:value';
  const path = { src_ip: address, malware_hash: "file:hashes.'SHA-256'", download_url: 'url:value' }[field];
  return `[${path} = '${value.replace(/['\\]/g, '\\$&')}']`;
}

function indicatorOf(publisher: Publisher, indicator: DatedIndicator): Static<typeof StixIndicatorSchema> {
  const { field, value, firstSeen, lastSeen } = indicator;
  const { description, validDays } = KINDS[field];
  const created = stixTime(firstSeen);
  return {
    type: 'indicator',
    spec_version: '2.1',
    id: `indicator--${uuidOf(publisher, `indicator ${field} ${value}`)}`,
    created,
    modified: stixTime(lastSeen),
    name: value,
    description: labelled(publisher, description),
    indicator_types: ['malicious-activity'],
    pattern: patternOf(indicator),
    pattern_type: 'stix',
    valid_from: created,
    valid_until: validDays === undefined ? undefined : stixTime(lastSeen + validDays * SECONDS_A_DAY),
  };
}

/** The bundle's id follows from its content, so that an unchanged one keeps its ETag. STIX forbids an empty list. */
export function* stixBundle(publisher: Publisher, indicators: DatedIndicator[]): Iterable<string> {
  const content = createHash('sha1');
  yield '{"type":"bundle",';
  for (const [place, indicator] of indicators.entries()) {
    const json = JSON.stringify(indicatorOf(publisher, indicator));
    content.update(json);
    yield (place === 0 ? '"objects":[' : ',') + json;
  }
  if (indicators.length > 0) yield '],';
  yield `"id":"bundle--${uuidOf(publisher, `bundle ${content.digest('hex')}`)}"}`;
}
