// `npm test` runs the test files in three processes, rather than in one each. A new process spends seconds on loading the
// product, and on compiling its JavaScript and PGlite's WebAssembly. Files that share a process do that only once.
import { readdirSync, readFileSync } from 'node:fs';
import { createStore, SERVER_URL } from '../support/store.js';
import { runFile, t } from '../support/tap.js';

const FOLDERS = 'admin api captures cli columns engine feeds highlights ingest sensors session sharing tags'.split(' ');
const PARTS = 3;
/** It changes the list of migrations, so .taprc gives it a process of its own. */
const RUNS_ALONE = 'admin/migrate.test.js';

const urlOf = (path: string) => new URL(`../${path}`, import.meta.url);

/** A run on a server leaves out the files that test only the embedded engine, and those that use no store at all. */
const suitsEngine = (file: string) =>
  !SERVER_URL || (!file.includes('/embedded-') && /\/(store|service)\.js/.test(readFileSync(urlOf(file), 'utf8')));

/** Runs every third file. */
export async function runPart(number: number) {
  const files = FOLDERS.flatMap((folder) => readdirSync(urlOf(folder)).map((name) => `${folder}/${name}`))
    .filter((file) => file.endsWith('.test.js') && file !== RUNS_ALONE && suitsEngine(file))
    .sort();
  // V8 keeps PGlite's compiled code for as long as any engine in the process is running.
  if (!SERVER_URL) await (await createStore(t)).open();
  for (let at = number - 1; at < files.length; at += PARTS) void runFile(files[at], urlOf(files[at]));
}
