import { createReadStream, existsSync, openSync, statSync } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { Socket } from 'node:net';
import { addAbortSignal, type Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { InputError, OperatorError } from '../../domain/errors.js';
import { MAX_NAME_LENGTH } from '../formats/cowrie-json.js';
import { UnreadableError } from '../records/csv.js';
import { DamagedGzipError } from './gzip.js';

/** One PATH of the command line. */
export interface LogSource {
  kind: 'file' | 'folder' | 'pipe';
  path: string;
  /** The name under which its sensors are published. */
  name?: string;
}

/**
 * Standard input must be read through `process.stdin`. Opened again by name, a pipe whose writer has left would never
 * end.
 */
export const isStandardInput = (path: string): boolean => ['-', '/dev/stdin', '/dev/fd/0'].includes(path);

export function isFileError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error && 'errno' in error;
}

/** Whether an error is a fault in one log's content. The other logs can still be imported. */
export const isDamage = (error: unknown): error is Error =>
  error instanceof DamagedGzipError || error instanceof UnreadableError;

/** The system's words for a failure, such as "permission denied". */
export const causeOf = (error: unknown): string =>
  (isFileError(error) ? getSystemErrorMap().get(error.errno ?? 0)?.[1] : undefined) ?? String(error);

export function cannotRead(path: string, error: unknown, hint: string = ''): OperatorError {
  if (error instanceof UnreadableError) return new OperatorError(`Cannot read ${path}: ${error.message}.`);
  if (error instanceof DamagedGzipError) {
    const file = /^[\w./][\w./=-]*$/.test(path) ? path : 'FILE';
    return new OperatorError(
      `Cannot read ${path}: its gzip data is damaged (${error.message}), so nothing of it was stored. Find a sound copy, or ` +
        `salvage it, with values that may be garbled: gzip -dc ${file} | unwanted-traffic import -`,
    );
  }
  return new OperatorError(`Cannot read ${path}: ${causeOf(error)}.${hint}`);
}

/** Splits `NAME=PATH`, unless a file with that whole name exists. */
function splitName(argument: string): { path: string; name?: string } {
  const [, name, path] = /^([^=/\\]*)=(.*)$/s.exec(argument) ?? [];
  if (name === undefined || path === undefined || existsSync(argument)) return { path: argument };
  if (name.trim() === '' || name.length > MAX_NAME_LENGTH || path === '') {
    throw new InputError(`NAME=PATH needs a path, and a name of 1 to ${MAX_NAME_LENGTH} characters: ${argument}`);
  }
  return { path, name };
}

async function kindOf(path: string): Promise<LogSource['kind']> {
  if (path === '-') return 'pipe';
  try {
    const found = await stat(path);
    await access(path, constants.R_OK);
    if (found.isDirectory()) return 'folder';
    return found.isFile() ? 'file' : 'pipe';
  } catch (error) {
    // The shell leaves the tilde of NAME=~/logs alone.
    const hint = path.startsWith('~') ? ' Write $HOME in place of ~.' : '';
    throw cannotRead(path, error, hint);
  }
}

/** Fails for a path that is missing or unreadable. */
export async function resolveSources(written: string[]): Promise<LogSource[]> {
  const sources: LogSource[] = [];
  for (const source of written.map(splitName)) sources.push({ ...source, kind: await kindOf(source.path) });
  if (sources.filter(({ path }) => isStandardInput(path)).length > 1)
    throw new InputError('Give - (standard input) only once.');
  return sources;
}

/** The same for the values of `--captures`. */
export async function resolveCaptureSources(written: string[]): Promise<LogSource[]> {
  const sources = await resolveSources(written);
  for (const { kind, path } of sources) {
    if (kind === 'pipe')
      throw new OperatorError(`Cannot read ${path}: --captures takes a folder, an archive or a plain file.`);
    if (kind === 'folder')
      await access(path, constants.X_OK).catch((error: unknown) => Promise.reject(cannotRead(path, error)));
  }
  return sources;
}

/** Waiting on a named pipe as on a file would hold a thread, and the process could not exit until the writer did. */
function openByName(path: string): Readable {
  if (!statSync(path).isFIFO()) return createReadStream(path);
  return new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
}

export function openPipe({ path }: LogSource, signal: AbortSignal): Readable {
  return addAbortSignal(signal, isStandardInput(path) ? process.stdin : openByName(path));
}
