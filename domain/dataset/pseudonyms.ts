// What `dataset --pseudonymise` puts in place of addresses and of sensors' names.
import { LruMap } from 'toad-cache';
import { normalizeAddress } from '../address.js';
import { isPublicAddress } from '../feeds/public-hosts.js';
import { addressFinder, replaceFound } from '../sensors/hiding.js';
import type { Finder } from '../sensors/spellings.js';
import { withoutHashOfCommands, withoutHostName, type Fields } from '../session/timeline.js';
import { addressesInText } from './addresses-in-text.js';
import { cryptoPan } from './crypto-pan.js';

export interface Sensors {
  /** Each sensor's published name and its other names, in the order of numbering. */
  names: [published: string, ...others: string[]][];
  /** Every address that a sensor has logged, hidden or published, in the order of numbering. */
  addresses: string[];
}

export interface Pseudonyms {
  sensor(name: string): string;
  isSensors(address: string): boolean;
  /** For a field that holds a normalized address, or the empty text. */
  address(address: string): string;
  text(text: string): string;
  fields(eventid: string, served: Fields): Fields;
}

// Most texts repeat: passwords, scripts and lists of algorithms.
const MOST_REMEMBERED = 20_000;
const LONGEST_REMEMBERED = 1500;

/** From the ranges for documentation, and then from the one for benchmarks: no machine on the internet has them. */
function standIn(number: number, isIPv6: boolean): string {
  if (isIPv6) return normalizeAddress(`2001:db8::${(number >> 16).toString(16)}:${(number & 0xffff).toString(16)}`)!;
  return number < 255 ? `192.0.2.${number}` : `198.${18 + ((number >> 16) & 1)}.${(number >> 8) & 255}.${number & 255}`;
}

function standInsOf(addresses: string[]): Map<string, string> {
  const real = new Set(addresses.filter(Boolean));
  let number = 0;
  return new Map(
    Array.from(real, (address) => {
      let shown: string;
      do shown = standIn((number += 1), address.includes(':'));
      while (real.has(shown));
      return [address, shown];
    }),
  );
}

/** A plain word such as `admin` is left alone: replacing it in every password would spoil the data, and reveal it. */
const isDistinctive = (name: string): boolean => name.length >= 5 && /[a-z]/i.test(name) && /[^a-z]/i.test(name);

function nameFinder(numbered: Map<string, string>): Finder {
  const names = [...numbered.keys()].filter(isDistinctive).sort((a, b) => b.length - a.length);
  if (names.length === 0) return () => [];
  const any = names.map((name) => name.replace(/[^\w]/g, '\\$&')).join('|');
  const pattern = new RegExp(`(?<![A-Za-z\\d])(?:${any})(?![A-Za-z\\d])`, 'g');
  return (text) =>
    Array.from(text.matchAll(pattern), ({ 0: name, index }) => ({
      from: index,
      to: index + name.length,
      shown: numbered.get(name)!,
    }));
}

function remembering(compute: (text: string) => string): (text: string) => string {
  const known = new LruMap<string>(MOST_REMEMBERED);
  return (text) => {
    if (text.length > LONGEST_REMEMBERED) return compute(text);
    let result = known.get(text);
    if (result === undefined) known.set(text, (result = compute(text)));
    return result;
  };
}

/** `key` is Crypto-PAn's 32 bytes. */
export function pseudonymsOf(key: Buffer, sensors: Sensors): Pseudonyms {
  const numbered = new Map<string, string>();
  sensors.names.forEach((names, at) => names.forEach((name) => numbered.set(name, `sensor-${at + 1}`)));
  // One sensor's published name may be another's logged one.
  sensors.names.forEach(([name], at) => numbered.set(name, `sensor-${at + 1}`));
  const standIns = standInsOf(sensors.addresses);
  const pseudonymOf = remembering(cryptoPan(key));
  const address = (real: string): string => (real === '' ? '' : (standIns.get(real) ?? pseudonymOf(real)));

  const findSensors = addressFinder([...standIns].filter(([real]) => isPublicAddress(real)));
  const findNames = nameFinder(numbered);
  const find: Finder = (real) => findNames(real).concat(findSensors(real), addressesInText(real, address));
  const text = remembering((real) => replaceFound(real, find));

  const value = (real: unknown): unknown =>
    typeof real === 'string' ? text(real) : Array.isArray(real) ? real.map(value) : real;
  function fields(eventid: string, served: Fields): Fields {
    const kept = withoutHashOfCommands(eventid, 'ptr' in served ? withoutHostName(served) : served);
    const changed: Fields = {};
    for (const name in kept) changed[name] = value(kept[name]);
    return changed;
  }

  return { sensor: (name) => numbered.get(name)!, isSensors: (real) => standIns.has(real), address, text, fields };
}
