#!/usr/bin/env node
import { InputError } from '../domain/errors.js';
import { unknownName } from './arguments.js';
import type { Command } from './command.js';
import { readConfig } from './config.js';
import { adaptToNpm } from './npm.js';
import { release } from './release.js';
import { hidePasswords, print, reasonOf, warn } from './terminal.js';

// Each is loaded when it is asked for, so that a small command does not wait for the HTTP stack.
const COMMANDS: Record<string, { summary: string; load(): Promise<Command> }> = {
  serve: {
    summary: 'Serve the API; import and follow logs, or try it with --demo',
    load: async () => (await import('./serve.js')).serveCommand,
  },
  import: { summary: 'Import honeypot logs', load: async () => (await import('./import.js')).importCommand },
  keys: { summary: 'Create, list and revoke API keys', load: async () => (await import('./keys.js')).keysCommand },
  sensors: {
    summary: 'Choose what is published about each sensor',
    load: async () => (await import('./sensors.js')).sensorsCommand,
  },
  tags: {
    summary: 'List the rules of tags, and load your own',
    load: async () => (await import('./tags.js')).tagsCommand,
  },
  alerts: { summary: 'Try the webhook for alerts', load: async () => (await import('./alerts.js')).alertsCommand },
  dataset: {
    summary: 'Write a data set that a paper can cite',
    load: async () => (await import('./dataset.js')).datasetCommand,
  },
  geo: { summary: 'Download location databases', load: async () => (await import('./geo.js')).geoCommand },
  check: { summary: 'Recount the stored counts', load: async () => (await import('./check.js')).checkCommand },
  backup: { summary: 'Write the store to one file', load: async () => (await import('./backup.js')).backupCommand },
  restore: {
    summary: 'Read a backup into an empty store',
    load: async () => (await import('./backup.js')).restoreCommand,
  },
  prune: { summary: 'Delete sessions by age or source', load: async () => (await import('./prune.js')).pruneCommand },
};

const OVERVIEW = `Usage: unwanted-traffic COMMAND [ARGUMENTS]

A read-only JSON API over what SSH and Telnet honeypots capture.

${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`)
  .join('\n')}

\`unwanted-traffic COMMAND --help\` explains a command, and \`--version\` prints the release.
Settings are environment variables, such as PORT, DATA_DIR and DATABASE_URL: see docs/commands.md.`;

const isHelp = (arg: string): boolean => arg === '--help' || arg === '-h';
const printLines = (text: string, printLine: typeof warn = print): void =>
  text.trimEnd().split('\n').forEach(printLine);

async function run([name, ...args]: string[]): Promise<void> {
  if (name === undefined) {
    printLines(OVERVIEW, warn);
    process.exitCode = 2;
    return;
  }
  if (name === 'help' || isHelp(name)) {
    return args[0] === undefined ? printLines(OVERVIEW) : run([args[0], '--help']);
  }
  if (name === '--version') return print(release());
  if (!Object.hasOwn(COMMANDS, name)) {
    throw unknownName('command', name, [...Object.keys(COMMANDS), '--help', '--version']);
  }
  const command = await COMMANDS[name]!.load();
  if (args.slice(0, args.includes('--') ? args.indexOf('--') : undefined).some(isHelp)) {
    return printLines(command.usage);
  }
  await command.run(args, readConfig(process.env));
}

function fail(error: unknown, name: string = ''): void {
  warn(reasonOf(error));
  if (error instanceof InputError) {
    warn(`See \`unwanted-traffic ${Object.hasOwn(COMMANDS, name) ? `${name} ` : ''}--help\`.`);
  } else if (error instanceof Error && /^(debug|trace)$/i.test(process.env.LOG_LEVEL ?? '')) {
    printLines(hidePasswords(error.stack ?? ''), warn);
  }
  process.exitCode = error instanceof InputError ? 2 : 1;
}

// It is no failure when a program such as `head` closes the pipe, and that must not end a server.
process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || fail(error));
process.stderr.on('error', () => {});

adaptToNpm(process.env);
await run(process.argv.slice(2)).catch((error: unknown) => fail(error, process.argv[2]));
