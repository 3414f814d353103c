import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { flagValue, noOperands, parseFlags, unknownName } from '../cli/arguments.js';
import { integerIn } from '../cli/settings.js';
import { InputError } from '../domain/errors.js';
import { GROUPS, STANDALONE_GROUPS } from './groups/index.js';
import type { Load } from './measure/drive.js';
import type { Service } from './measure/http.js';

export interface Options {
  help: boolean;
  /** Undefined: the default, or what a kept folder holds. */
  sessions?: number;
  growFrom: number;
  seed: number;
  embedded: boolean;
  groups: string[];
  /** Those that are asked beside the product. */
  peers: string[];
  /** The entry point of another build. */
  earlier?: string;
  keep?: string;
  effort: number;
  json?: string;
  /** A running service, to load-test in place of all that. */
  remote?: { service: Service; load: Load };
}

const STANDALONE = Object.keys(STANDALONE_GROUPS);
const ALL = Object.keys(GROUPS);

export const USAGE = `Usage: npm run bench -- [FLAGS]
       npm run bench -- --url URL --key KEY [FLAGS]

Starts a PostgreSQL server, imports generated traffic, and times the product beside a baseline:
bare Fastify with the obvious SQL over three plain, indexed tables.

  --sessions N     how many to load (290000); the targets are set for 2900000
  --grow-from N    with more sessions than this (290000), also compare the two sizes
  --embedded       measure the embedded engine instead, with no baseline
  --only GROUP,…   measure only these groups
  --skip GROUP,…   measure all the others
  --peers NAME,…   sql (the baseline), duckdb (DuckDB alone), or none; both unless given
  --earlier PATH   also hold the import, and the clicks with --embedded, against that build's cli/main.js
  --keep DIR       keep the loaded store there, and use it again if it is there
  --effort X       spend X times as long on each figure (1)
  --seed N         of the traffic, and of the values asked for (1)
  --json FILE      also write the report as JSON, after each group

Groups: ${ALL.filter((name) => !STANDALONE.includes(name)).join(', ')}.
These make their own data, and "standalone" names them all: ${STANDALONE.join(', ')}.

With --url, load-tests a service of your own that is already running. For each kind of request:

  --connections N  at once (10)
  --seconds N      for at most this long (5)
  --requests N     and at most this many (10000)`;

const PEERS = ['sql', 'duckdb'];
const TEXT = { type: 'string' } as const;
const SWITCH = { type: 'boolean' } as const;
const LOCAL = {
  sessions: TEXT,
  'grow-from': TEXT,
  embedded: SWITCH,
  only: TEXT,
  skip: TEXT,
  peers: TEXT,
  earlier: TEXT,
  keep: TEXT,
  effort: TEXT,
};
const REMOTE = { url: TEXT, key: TEXT, connections: TEXT, seconds: TEXT, requests: TEXT };

const count = (flag: string, text: string | undefined, least: number, most: number): number | undefined =>
  flagValue(flag, text, `a number from ${least} to ${most}`, (digits) => integerIn(digits, least, most));

function namesOf(kind: string, list: string | undefined, known: string[]): string[] | undefined {
  const unknown = list?.split(',').find((name) => !known.includes(name));
  if (unknown !== undefined) throw unknownName(kind, unknown, known);
  return list?.split(',');
}

function remoteOf(values: Partial<Record<keyof typeof REMOTE, string>>): Options['remote'] {
  const url = flagValue('--url', values.url, 'a URL such as http://127.0.0.1:3000', (text) =>
    /^https?:\/\/[^?#]+$/.test(text) && URL.canParse(text) ? text.replace(/\/+$/, '') : undefined,
  );
  if (url === undefined) return undefined;
  if (!values.key) throw new InputError('--url needs --key.');
  const connections = count('--connections', values.connections, 1, 1000) ?? 10;
  const seconds = count('--seconds', values.seconds, 1, 600) ?? 5;
  const requests = count('--requests', values.requests, connections, 10_000_000) ?? 10_000;
  return { service: { name: 'The service', url, key: values.key }, load: { connections, seconds, requests } };
}

export function readOptions(args: string[]): Options {
  const { values, positionals } = parseFlags(args, { ...LOCAL, ...REMOTE, seed: TEXT, json: TEXT, help: SWITCH });
  noOperands(positionals);
  const misplaced = Object.keys(values.url === undefined ? REMOTE : LOCAL).find((name) => name in values);
  if (misplaced) throw new InputError(`--${misplaced} ${values.url === undefined ? 'needs' : 'cannot go with'} --url.`);
  const [only = ALL, skipped = []] = [values.only, values.skip].map((list) =>
    namesOf('group', list, [...ALL, 'standalone'])?.flatMap((name) => (name === 'standalone' ? STANDALONE : name)),
  );
  const earlierOf = (path: string): string | undefined =>
    statSync(path, { throwIfNoEntry: false })?.isFile() ? resolve(path) : undefined;
  const effortOf = (text: string): number | undefined =>
    Number(text) >= 0.01 && Number(text) <= 100 ? Number(text) : undefined;
  return {
    help: values.help ?? false,
    sessions: count('--sessions', values.sessions, 500, 100_000_000),
    growFrom: count('--grow-from', values['grow-from'], 500, 100_000_000) ?? 290_000,
    seed: count('--seed', values.seed, 0, 1_000_000_000) ?? 1,
    embedded: values.embedded ?? false,
    groups: ALL.filter((name) => only.includes(name) && !skipped.includes(name)),
    peers: values.embedded ? [] : (namesOf('peer', values.peers, [...PEERS, 'none']) ?? PEERS),
    earlier: flagValue('--earlier', values.earlier, "the path of another build's cli/main.js", earlierOf),
    keep: values.keep,
    effort: flagValue('--effort', values.effort, 'a number from 0.01 to 100', effortOf) ?? 1,
    json: values.json,
    remote: remoteOf(values),
  };
}
