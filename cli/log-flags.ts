import { InputError } from '../domain/errors.js';
import { FORMAT_NAMES, type FormatName, type FormatOptions } from '../ingest/formats/format.js';
import { unknownName } from './arguments.js';

/** The flags that `import` and `serve` share. */
export const logFlags = { formats: { type: 'string' }, timezone: { type: 'string' } } as const;

export interface LogFlags {
  formats?: string;
  timezone?: string;
}

export const LOG_FLAGS_USAGE = `  --formats NAME,…  what folders and archives give besides cowrie-json: cowrie-csv, cowrie-text, heralding, or all
  --timezone NAME   the zone in which Kibana wrote a CSV's times, such as Europe/Paris or UTC`;

function formatsNamed(name: string): readonly FormatName[] {
  if (name === 'all') return FORMAT_NAMES;
  const format = FORMAT_NAMES.find((known) => known === name);
  if (format === undefined) throw unknownName('format', name, [...FORMAT_NAMES, 'all']);
  return [format];
}

export function formatOptionsOf({ formats, timezone }: LogFlags): FormatOptions {
  try {
    new Intl.DateTimeFormat('en', { timeZone: timezone ?? 'UTC' });
  } catch {
    throw new InputError(`--timezone needs the name of a zone, such as Europe/Paris or UTC, and not ${timezone}.`);
  }
  return { formats: formats?.split(',').flatMap((name) => formatsNamed(name.trim())), timezone };
}
