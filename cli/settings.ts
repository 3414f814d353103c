// Parsers for the values of environment variables and flags. Each returns undefined for an invalid value.
import { isIP } from 'node:net';

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

export function integerIn(text: string, least: number, most: number): number | undefined {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined;
}

export function parseHost(text: string): string | undefined {
  const host = text.replace(/^\[(.*)\]$/, '$1');
  return isIP(host) !== 0 || (/^\w[\w.-]*$/.test(host) && !/^[\d.]+$/.test(host)) ? host : undefined;
}

export function parseSeconds(text: string): number | undefined {
  return /^\d+(\.\d+)?$/.test(text) && Number(text) >= 0.001 && Number(text) <= 86_400 ? Number(text) : undefined;
}

export function parseSwitch(text: string): boolean | undefined {
  return /^(on|off)$/i.test(text) ? text.toLowerCase() === 'on' : undefined;
}

export function parseRateLimit(text: string): number | 'off' | undefined {
  return text.toLowerCase() === 'off' ? 'off' : integerIn(text, 1, 1_000_000_000);
}

/** Returns the empty text, or a path with a slash at its start and none at its end. */
export function parseBasePath(text: string): string | undefined {
  const path = `/${text.replace(/^\//, '')}`.replace(/\/$/, '');
  return /^(\/(?!\.\.?(\/|$))[\w.~-]+)*$/.test(path) ? path : undefined;
}

/** Returns the origin in the spelling that browsers send. */
export function parseOrigin(text: string): string | undefined {
  if (text === '*') return text;
  if (!/^https?:\/\/[^/?#@*]+\/?$/i.test(text) || !URL.canParse(text)) return undefined;
  return new URL(text).origin;
}

export function parseUrl(text: string, schemes: string[]): string | undefined {
  // PostgreSQL's URLs may list several hosts, which URL does not read.
  const withOneHost = text.replace(/,[^@/?]*(?=[/?]|$)/, '');
  if (!schemes.some((scheme) => text.startsWith(`${scheme}://`)) || !URL.canParse(withOneHost)) return undefined;
  const { username, password, pathname, search, hash } = new URL(withOneHost);
  // Part of a password with an unescaped `/`, `?` or `#` is read as the host or the database, which messages then show.
  if (hash !== '' || pathname.includes('@') || (pathname === '' && search.includes('@'))) return undefined;
  try {
    decodeURIComponent(`${username}:${password}`);
    return text;
  } catch {
    return undefined;
  }
}

/** Links are made by adding to it, and are passed on, so it has no query, fragment or password. */
export function parsePublicUrl(text: string): string | undefined {
  if (parseUrl(text, ['http', 'https']) === undefined || /[?#@]/.test(text)) return undefined;
  return new URL(text).href.replace(/\/+$/, '');
}
