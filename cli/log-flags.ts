import { InputError } from '../domain/errors.js';
import type { FormatOptions } from '../ingest/formats/format.js';
import { FORMAT_NAMES } from '../ingest/formats/index.js';
import { unknownName } from './arguments.js';

/** The flags that `import` and `serve` share. */
export const logFlags = {
  formats: { type: 'string' },
  timezone: { type: 'string' },
  captures: { type: 'string', multiple: true },
} as const;

export interface LogFlags {
  formats?: string;
  timezone?: string;
  captures?: string[];
}

export const LOG_FLAGS_USAGE = `  --captures [NAME=]PATH
                    a folder with Cowrie's downloads and terminal recordings, such as var/lib/cowrie; may repeat
  --formats NAME,…  what folders and archives give besides Cowrie's JSON: ${FORMAT_NAMES.slice(1).join(', ')}, or all
  --timezone NAME   the zone in which Kibana wrote a CSV's times, such as Europe/Paris or UTC`;

function formatsNamed(name: string): readonly string[] {
  if (name === 'all') return FORMAT_NAMES;
  if (!FORMAT_NAMES.includes(name)) throw unknownName('format', name, [...FORMAT_NAMES, 'all']);
  return [name];
}

export function formatOptionsOf({ formats, timezone }: LogFlags): FormatOptions {
  try {
    if (timezone !== undefined) new Intl.DateTimeFormat('en', { timeZone: timezone });
  } catch {
    throw new InputError(`--timezone needs the name of a zone, such as Europe/Paris or UTC, and not ${timezone}.`);
  }
  return { formats: formats?.split(',').flatMap((name) => formatsNamed(name.trim())), timezone };
}
