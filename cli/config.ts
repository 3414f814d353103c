import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { LEAST_MEGABYTES } from '../db/columns/resources.js';
import { normalizeRange } from '../domain/address.js';
import { parseContact, type Contact } from '../domain/contact.js';
import { OperatorError } from '../domain/errors.js';
import { quoted } from '../domain/text.js';
import {
  integerIn,
  LOG_LEVELS,
  parseBasePath,
  parseHost,
  parseOrigin,
  parsePublicUrl,
  parseRateLimit,
  parseSeconds,
  parseSwitch,
  parseUrl,
} from './settings.js';

export interface Config {
  host: string;
  port: number;
  databaseUrl?: string;
  readDatabaseUrl?: string;
  dataDir: string;
  geoDir: string;
  geoMirror: string;
  /** Whether `serve` makes and prints a key where none was ever made. */
  makesFirstKey: boolean;
  contact?: Contact;
  rateLimits: { records: number | 'off'; other: number | 'off' };
  trustProxy: string[];
  redisUrl?: string;
  basePath: string;
  corsOrigins: string[];
  publicUrl?: string;
  /** As they were given. The commands that send alerts check them: see webhook.ts. */
  alerts: { url?: string; filter?: string };
  metricsPort?: number;
  queryTimeoutSeconds: number;
  columnStore: { megabytes?: number; threads?: number; purgeMinutes?: number };
  logLevel: string;
  ignoreSources: string[];
  feedAllowList: { ranges: string[]; hashes: string[] };
}

type Parse<Value> = (text: string) => Value | undefined;

const RANGES = 'addresses or ranges such as 192.0.2.0/24';
const isHash = (text: string): boolean => /^[\da-f]{64}$/i.test(text);

/** Reads and checks every setting. A variable that is empty counts as unset. */
export function readConfig(env: NodeJS.ProcessEnv): Config {
  const textOf = (name: string): string | undefined => env[name]?.trim() || undefined;

  function check<Value>(name: string, text: string, expected: string, parse: Parse<Value>): Value {
    const value = parse(text);
    if (value !== undefined) return value;
    // Anything with an @ may hold a password, as when a URL was put into the wrong variable.
    const shown = name.endsWith('_URL') || text.includes('@') ? '' : `, not ${quoted(text)}`;
    throw new OperatorError(`Set ${name} to ${expected}${shown}.`);
  }
  function one<Value>(name: string, expected: string, parse: Parse<Value>): Value | undefined {
    const text = textOf(name);
    return text === undefined ? undefined : check(name, text, expected, parse);
  }
  const list = (name: string, expected: string, parse: Parse<string>): string[] =>
    (textOf(name)?.match(/[^\s,]+/g) ?? []).map((text) => check(name, text, `a list of ${expected}`, parse));
  const url = (name: string, example: string, schemes: string[]): string | undefined =>
    one(name, `a URL such as ${example}, with special characters percent-encoded`, (text) => parseUrl(text, schemes));
  const databaseUrl = (name: string): string | undefined =>
    url(name, 'postgres://USER@HOST:5432/DATABASE', ['postgres', 'postgresql']);
  const rateLimit = (name: string): number | 'off' | undefined =>
    one(name, 'a number of requests a minute (1 to 1000000000) or "off"', parseRateLimit);
  const whole = (name: string, least: number, most: number): number | undefined =>
    one(name, `a whole number from ${least} to ${most}`, (text) => integerIn(text, least, most));

  const port = one('PORT', 'a port from 0 to 65535', (text) => integerIn(text, 0, 65_535)) ?? 3000;
  const dataDir = resolve(textOf('DATA_DIR') ?? envPaths('unwanted-traffic', { suffix: '' }).data);
  const allowed = list('FEED_ALLOW_LIST', `SHA-256 hashes, ${RANGES}`, (text) =>
    isHash(text) ? text.toLowerCase() : normalizeRange(text),
  );
  return {
    host: one('HOST', 'an address or a host name, such as 127.0.0.1 or 0.0.0.0', parseHost) ?? '127.0.0.1',
    port,
    databaseUrl: databaseUrl('DATABASE_URL'),
    readDatabaseUrl: databaseUrl('READ_DATABASE_URL'),
    dataDir,
    geoDir: resolve(textOf('GEO_DIR') ?? join(dataDir, 'geo')),
    geoMirror: url('GEO_MIRROR', 'https://HOST/FOLDER', ['http', 'https']) ?? 'https://download.db-ip.com/free',
    makesFirstKey: one('FIRST_KEY', '"on" or "off"', parseSwitch) ?? true,
    contact: one('CONTACT', 'an e-mail address or an http(s) URL, of at most 500 characters', parseContact),
    rateLimits: { records: rateLimit('RATE_LIMIT_RECORDS') ?? 50, other: rateLimit('RATE_LIMIT_OTHER') ?? 100 },
    trustProxy: list('TRUST_PROXY', RANGES, normalizeRange),
    redisUrl: url('REDIS_URL', 'redis://HOST:6379', ['redis', 'rediss']),
    basePath: one('BASE_PATH', 'a plain path such as /api/v1', parseBasePath) ?? '',
    corsOrigins: list('CORS_ORIGINS', 'origins such as https://example.org, or to *', parseOrigin),
    publicUrl: one('PUBLIC_URL', 'the address of the explorer, such as https://honeypot.example.org', parsePublicUrl),
    alerts: { url: textOf('ALERT_URL'), filter: textOf('ALERT_FILTER') },
    metricsPort: one('METRICS_PORT', 'a port from 1 to 65535 other than PORT', (text) =>
      Number(text) === port ? undefined : integerIn(text, 1, 65_535),
    ),
    queryTimeoutSeconds: one('QUERY_TIMEOUT_SECONDS', 'a number of seconds from 0.001 to 86400', parseSeconds) ?? 30,
    columnStore: {
      megabytes: whole('COLUMN_STORE_MEGABYTES', LEAST_MEGABYTES, 16_000_000),
      threads: whole('COLUMN_STORE_THREADS', 1, 1024),
      purgeMinutes: whole('COLUMN_STORE_PURGE_MINUTES', 0, 525_600),
    },
    logLevel:
      one('LOG_LEVEL', `one of ${LOG_LEVELS.join(', ')}`, (text) =>
        LOG_LEVELS.find((level) => level === text.toLowerCase()),
      ) ?? 'info',
    ignoreSources: list('IGNORE_SOURCES', RANGES, normalizeRange),
    feedAllowList: { ranges: allowed.filter((text) => !isHash(text)), hashes: allowed.filter(isHash) },
  };
}
