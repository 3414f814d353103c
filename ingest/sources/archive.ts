// An archive is read as a folder is, in two passes and without unpacking it to disk. The first stores nothing: it
// checks every checksum and the size.
import { basename } from 'node:path';
import type { Batcher } from '../batcher.js';
import { chooseFormat, isLogName } from '../formats/choose.js';
import { JSON_SYNTAX } from '../formats/json-syntax.js';
import { TAR, ZIP } from '../formats/refusals.js';
import type { ImportJob } from '../job.js';
import type { LogParser } from '../log-parser.js';
import { UnreadableError } from '../records/csv.js';
import {
  expansionLimitOf,
  MAX_EXPANSION,
  MAX_MEMBERS,
  type Member,
  tarMembers,
  UNPACK,
  zipMembers,
} from './archive-members.js';
import { decode, peek } from './decode.js';
import { describeUnlisted, rotationStemOf } from './names.js';
import type { LogText } from './log-text.js';
import { TraceSearch } from './skim.js';
import { cannotRead, isDamage } from './sources.js';
import { readStream } from './stream.js';

const MAX_ROTATED_STATES = 100;

const LINK = 'a link; in an archive, only the file that it points to is read';

const isZip = (head: Buffer): boolean => ZIP.test(head.toString('latin1', 0, 4));

export const isArchive = (head: Buffer): boolean => isZip(head) || TAR.test(head.toString('latin1', 0, 512));

function membersOf(text: LogText, count: (bytes: number) => void = () => {}): AsyncGenerator<Member> {
  if (!isZip(text.head)) return tarMembers(text.from(0), count);
  if (text.isPlain) return zipMembers(text);
  throw new UnreadableError('it is a zip archive inside gzip: unpack the gzip first');
}

/** Gives a function that adds to a count of bytes, and throws when that is past the archive's limit. */
function limitOf({ size }: LogText): (bytes: number) => void {
  let left = expansionLimitOf(size);
  return (bytes) => {
    if ((left -= bytes) >= 0) return;
    const limit = `more than ${MAX_EXPANSION} times its own size and 256 MiB`;
    throw new UnreadableError(`it unpacks to ${limit}, so nothing of it was stored: if you trust it, unpack it first`);
  };
}

/**
 * The first pass. Returns the logs that are not to be parsed, by their index, with what each seems to be or its damage.
 */
async function* check(job: ImportJob, text: LogText): AsyncGenerator<void, Map<number, string | Error>> {
  const [declare, unpack, decodeLogs] = [limitOf(text), limitOf(text), limitOf(text)];
  // A zip lists its members' sizes in one place, so one that is too large is refused before anything is unpacked.
  if (isZip(text.head))
    for await (const { path, size } of membersOf(text)) declare(isLogName(basename(path)) ? size : 0);
  const unread = new Map<number, string | Error>();
  let index = 0;
  for await (const { path, size, special, bytes } of membersOf(text, unpack)) {
    if (!isZip(text.head)) declare(size);
    if (++index > MAX_MEMBERS) throw new UnreadableError('it has more than a million members: unpack it first');
    yield;
    if (!isLogName(basename(path))) continue;
    if (special !== undefined) {
      unread.set(index, special === 'link' ? LINK : new UnreadableError(`it is stored as a sparse file: ${UNPACK}`));
      continue;
    }
    try {
      const { head, all } = await peek(decode(bytes()));
      const choice = chooseFormat(head, basename(path), false, job.formats);
      if (typeof choice === 'string') {
        if (head.length > 0) unread.set(index, choice);
        continue;
      }
      const search = new TraceSearch(choice.allowed);
      let isWorthParsing = choice.syntax !== JSON_SYNTAX;
      for await (const chunk of all) {
        decodeLogs(chunk.length);
        isWorthParsing ||= search.finds(chunk);
        yield;
      }
      if (!isWorthParsing && head.length > 0) unread.set(index, choice.seems);
    } catch (error) {
      if (error instanceof UnreadableError || !isDamage(error)) throw error;
      unread.set(index, error);
    }
  }
  return unread;
}

/**
 * Imports the logs in an archive, pausing after each chunk. A damaged archive throws, with nothing stored. Returns
 * false if it reported a failure. The archive then gets no bookmark, so that the next run reports it again.
 */
export async function* readArchive(
  job: ImportJob,
  batcher: Batcher,
  text: LogText,
  shownName: string,
): AsyncGenerator<void, boolean> {
  const { stats } = job;
  const unread = yield* check(job, text);
  const [filesBefore, failuresBefore] = [stats.files, stats.failures.length];
  const rotated: { stem: string; syntax: unknown; state: unknown }[] = [];
  let [index, isSound] = [0, true];
  for await (const { path, bytes } of membersOf(text)) {
    const [member, stem] = [`${shownName}/${path.replace(/^\.?\//, '')}`, rotationStemOf(path)];
    const fault = unread.get(++index) ?? (isLogName(basename(path)) ? undefined : describeUnlisted(path));
    if (typeof fault === 'string') {
      stats.noteNoEvents(member, false, fault);
      continue;
    }
    let parser: LogParser | undefined;
    try {
      if (fault) throw fault;
      yield* readStream(job, batcher, decode(bytes()), {
        shownName: member,
        isNamed: false,
        rotatedStates: () =>
          rotated.filter((one) => one.stem === stem && one.syntax === parser?.choice.syntax).map(({ state }) => state),
        onParser: (opened) => (parser = opened),
      });
    } catch (error) {
      if (!isDamage(error)) throw error;
      stats.failures.push(cannotRead(member, error));
      isSound = false;
    }
    if (parser?.reached.state) rotated.push({ stem, syntax: parser.choice.syntax, state: parser.reached.state });
    if (rotated.length > MAX_ROTATED_STATES) rotated.shift();
  }
  if (stats.files > filesBefore || stats.failures.length > failuresBefore) return isSound;
  // The advice to add --formats is the most helpful, so it is preferred.
  const reasons = [...unread.values()].map(String);
  const reason = reasons.find((text) => text.includes('--formats')) ?? reasons[0];
  const contents = reason ? `of ${reason}` : 'with no .json, .ndjson, .log or .csv file in it';
  stats.noteNoEvents(shownName, true, `an archive ${contents}`);
  return false;
}
