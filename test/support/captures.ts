import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { importCaptures } from '../../ingest/captures/import.js';
import { sha256Of, ttylogOf } from '../../ingest/demo/captures.js';
import { locateGenerated } from '../../ingest/demo/traffic.js';
import { ImportStats } from '../../ingest/stats.js';

export const uploaded = (content, filename = 'sshd') => ({
  eventid: 'cowrie.session.file_upload',
  shasum: sha256Of(content),
  filename,
});
export const piped = (content) => ({
  eventid: 'cowrie.session.file_download',
  shasum: sha256Of(content),
  destfile: '',
});
export const recorded = (name: string, duplicate = false) => ({
  eventid: 'cowrie.log.closed',
  ttylog: `var/lib/cowrie/tty/${name}`,
  duplicate,
});

export const overScp = (content, name: string) =>
  Buffer.concat([Buffer.from(`C0755 ${Buffer.byteLength(content)} ${name}\n`), Buffer.from(content), Buffer.alloc(1)]);

/** A recording that begins at this time, and shows one of the texts each second. */
export const showing = (time: string, ...texts) =>
  ttylogOf(texts.map((text, place) => [Date.parse(time) * 1000 + place * 1e6, 'output', text]));

/** Files under the names that Cowrie gives them. */
export const byHash = (...contents) => Object.fromEntries(contents.map((content) => [sha256Of(content), content]));

export async function writeFiles(folder: string, files) {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}

/** Imports files by their names, as `--captures` does. */
export async function importFiles(database, files, name?: string) {
  const [path, stats] = [await mkdtemp(join(tmpdir(), 'unwanted-captures-')), new ImportStats()];
  await writeFiles(path, files);
  const job = { database, locate: locateGenerated, stats, signal: new AbortController().signal, following: false };
  await importCaptures(job, [{ kind: 'folder', path, name }]).finally(() => rm(path, { recursive: true }));
  return stats.captures;
}

/** The parts of an asciicast. */
export function readCast(text: string) {
  const [header, ...events] = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const dataOf = (wanted) => events.filter(([, code]) => code === wanted).map(([, , data]) => data);
  return { header, events, output: dataOf('o').join(''), markers: dataOf('m') };
}
