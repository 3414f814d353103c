import { hash } from 'node:crypto';
import type { Static } from '@sinclair/typebox';
import type { FilledDay } from '../../domain/feeds/questions.js';
import type { FeedDay, Indicator, IndicatorField } from '../../domain/feeds/indicators.js';
import { isoTime, SECONDS_A_DAY } from '../../domain/time.js';
import type { MispAttributeSchema, MispSummarySchema } from '../../openapi/generated/schemas.js';
import { labelled, uuidOf, type Publisher } from './publisher.js';

const KINDS: Record<IndicatorField, { type: string; category: string }> = {
  src_ip: { type: 'ip-src', category: 'Network activity' },
  malware_hash: { type: 'sha256', category: 'Payload delivery' },
  download_url: { type: 'url', category: 'Payload delivery' },
};

/** No analyst has looked at these events, and they tell of untargeted attacks. */
const INITIAL_ANALYSIS = '0';
const LOW_THREAT = '3';

export const eventUuid = (publisher: Publisher, day: number): string => uuidOf(publisher, `event ${day}`);

function summaryOf(publisher: Publisher, { day, changedAt }: FeedDay): Static<typeof MispSummarySchema> {
  const date = isoTime(day * SECONDS_A_DAY).slice(0, 10);
  return {
    Orgc: { name: 'unwanted-traffic', uuid: uuidOf(publisher, 'organisation') },
    info: labelled(publisher, `Attacks on SSH and Telnet honeypots on ${date}`),
    date,
    analysis: INITIAL_ANALYSIS,
    threat_level_id: LOW_THREAT,
    timestamp: String(changedAt),
  };
}

function attributeOf(
  publisher: Publisher,
  { day, changedAt }: FeedDay,
  { field, value, attacks }: Indicator,
): Static<typeof MispAttributeSchema> {
  return {
    // In MISP, an attribute belongs to one event.
    uuid: uuidOf(publisher, `attribute ${day} ${field} ${value}`),
    ...KINDS[field],
    value,
    comment: `Attacks on this day: ${attacks}`,
    to_ids: !publisher.generated,
    timestamp: String(changedAt),
  };
}

export const mispManifest = (publisher: Publisher, days: FeedDay[]): string =>
  JSON.stringify(Object.fromEntries(days.map((day) => [eventUuid(publisher, day.day), summaryOf(publisher, day)])));

export function* mispEvent(publisher: Publisher, day: FilledDay): Iterable<string> {
  const summary = summaryOf(publisher, day);
  const head = {
    uuid: eventUuid(publisher, day.day),
    ...summary,
    published: true,
    publish_timestamp: summary.timestamp,
  };
  yield `{"Event":${JSON.stringify(head).slice(0, -1)},"Attribute":[`;
  for (const [place, indicator] of day.indicators.entries()) {
    yield (place === 0 ? '' : ',') + JSON.stringify(attributeOf(publisher, day, indicator));
  }
  yield ']}}';
}

export function* mispHashes(publisher: Publisher, days: FilledDay[]): Iterable<string> {
  for (const { day, indicators } of days) {
    const uuid = eventUuid(publisher, day);
    for (const { value } of indicators) yield `${hash('md5', value)},${uuid}\n`;
  }
}
