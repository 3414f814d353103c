// What the publishers of .mmdb files call things, and the credit that their free licences ask for.
import { countryName } from '../../domain/countries.js';
import type { Location } from '../../domain/location.js';
import { cleanText } from '../../domain/text.js';

export interface Credit {
  text: string;
  url: string;
}

interface Entry {
  /** An object in MaxMind's and DB-IP's files; a code in IPinfo's older ones, and a name in its newer ones. */
  country?: { iso_code?: unknown };
  country_code?: unknown;
  autonomous_system_number?: unknown;
  autonomous_system_organization?: unknown;
  traits?: { autonomous_system_number?: unknown; autonomous_system_organization?: unknown };
  /** IPinfo writes `AS174`. */
  asn?: unknown;
  /** IPinfo's name for a network: `as_name` beside a location, and `name` where the entry is about the network alone. */
  as_name?: unknown;
  name?: unknown;
}

const CREDITS: [RegExp, Credit][] = [
  [/db-?ip/i, { text: 'IP Geolocation by DB-IP', url: 'https://db-ip.com' }],
  [/geolite/i, { text: 'Includes GeoLite2 data created by MaxMind', url: 'https://www.maxmind.com' }],
  [/ipinfo/i, { text: 'IP address data powered by IPinfo', url: 'https://ipinfo.io' }],
];

export const creditFor = (description: string): Credit | undefined =>
  CREDITS.find(([publisher]) => publisher.test(description))?.[1];

/** In IPinfo's files about networks, `country` is where the network is registered, which is no location. */
export const isRegistry = (description: string): boolean =>
  /ipinfo.*(?:asn|company)/i.test(description) && !/country|location|lite/i.test(description);

export function networkNameIn(record: unknown): string | undefined {
  const entry = (record ?? {}) as Entry;
  const name = (entry.traits ?? entry).autonomous_system_organization ?? entry.as_name ?? entry.name;
  return typeof name === 'string' && name !== '' ? cleanText(name) : undefined;
}

export function locationIn(record: unknown): Partial<Location> {
  const entry = (record ?? {}) as Entry;
  const isRegistration = entry.asn !== undefined && entry.name !== undefined;
  const code = isRegistration ? undefined : (entry.country?.iso_code ?? entry.country_code ?? entry.country);
  const written = entry.autonomous_system_number ?? entry.traits?.autonomous_system_number ?? entry.asn;
  const asn = Number(/^(?:AS)?(\d{1,10})$/i.exec(String(written))?.[1]);
  return {
    country: typeof code === 'string' ? countryName(code) : undefined,
    asn: asn > 0 && asn < 2 ** 32 ? asn : undefined,
  };
}
