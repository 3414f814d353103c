// An indicator is an address, a file's hash or a URL that a feed lists. Defenders block what is listed, and attackers
// choose every URL and file, so each value must pass a safety check first.
import { hash } from 'node:crypto';
import { rangeMatcher } from '../address.js';
import { addressesOfHost, addressesSpelledBackwardsIn, isPublicAddress } from './public-hosts.js';

export const INDICATOR_FIELDS = ['src_ip', 'malware_hash', 'download_url'] as const;

export type IndicatorField = (typeof INDICATOR_FIELDS)[number];

export interface Indicator {
  field: IndicatorField;
  value: string;
  attacks: number;
  /** The tags and techniques of its attacks, and for an address the protocols that are known. Each list is sorted. */
  tag: string[];
  technique: string[];
  protocol: string[];
  /** True for a file that no session ever delivered: only shell redirects wrote it, as in `echo 1 > x`. */
  isOnlyRedirected?: boolean;
  /** For a file that has a sample. */
  file?: { md5: string; sha1: string; size: number };
}

/** An indicator that describes all its attacks, not only those that the request selects. Times are seconds since 1970. */
export interface DatedIndicator extends Indicator {
  firstSeen: number;
  lastSeen: number;
  /** The time of its last attack that is not dated in the future, or 0 if all are. */
  lastSeenByNow: number;
}

/** One event of the MISP feed. `day` counts from 1970; `changedAt`, in seconds, rises whenever its indicators change. */
export interface FeedDay {
  day: number;
  changedAt: number;
}

/** What the operator never wants listed: normalized address ranges, and hashes in lower case. */
export interface AllowList {
  ranges: string[];
  hashes: string[];
}

/** For each kind of indicator, whether a value is safe to list. */
export type SafetyChecks = Record<IndicatorField, (value: string) => boolean>;

/** A log can leave the protocol unknown, or hold any text in its place. */
export const isNamedProtocol = (protocol: string): boolean => protocol !== 'unknown' && /^[\w-]{1,30}$/.test(protocol);

const HARMLESS_HASHES = ['', '\n'].map((content) => hash('sha256', content));

/** In bytes. */
export const LONGEST_URL: number = 4096;
/** A line feed would add a line of the attacker's choice to any plain list that is made from a feed. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u;
/** Clients disagree on the host where there is a backslash, a space or a second `@` before the path. */
const HOST_AND_REST = /^[a-z][a-z\d+.-]*:\/\/(?:[^/?#@\\\s]*@)?([^/?#@\\\s]+)([/?#].*)?$/i;

/** Proxies match by prefix, so a URL with no real path would block its whole site. */
function isWholeSite(host: string, rest: string): boolean {
  const { hostname, pathname, search } = new URL(`http://${host}${rest}`);
  const isAddress = /^\[|^[\d.]+$/.test(hostname);
  // A path is real if it has a letter or a digit. Escapes such as %20 do not count, but those of other alphabets do.
  return !isAddress && !/[a-z\d]/i.test((pathname + search).replace(/%[0-7][\da-f]/gi, ''));
}

export function safetyChecks(allowed: AllowList, sensorAddresses: readonly string[]): SafetyChecks {
  const isAllowed = rangeMatcher(allowed.ranges);
  const sensors = new Set(sensorAddresses);
  const harmless = new Set([...HARMLESS_HASHES, ...allowed.hashes]);

  const isOurs = (address: string): boolean => sensors.has(address) || isAllowed(address);
  const isSafeAddress = (address: string): boolean => isPublicAddress(address) && !isOurs(address);

  function isSafeUrl(url: string): boolean {
    if (Buffer.byteLength(url) > LONGEST_URL || INVISIBLE.test(url)) return false;
    const [, host, rest = ''] = HOST_AND_REST.exec(url) ?? [];
    if (host === undefined || !addressesOfHost(host)?.every(isSafeAddress)) return false;
    return !addressesSpelledBackwardsIn(host).some(isOurs) && !isWholeSite(host, rest);
  }

  return {
    src_ip: isSafeAddress,
    malware_hash: (value) => value !== '' && !harmless.has(value),
    download_url: isSafeUrl,
  };
}
