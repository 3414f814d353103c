// Clients that were generated from an earlier release's contract must keep working.
// test/fixtures/contracts has an outline of each of those contracts: never edit one.
import { readdirSync, readFileSync } from 'node:fs';
import document from '../../openapi/generated/openapi.json' with { type: 'json' };
import { outlineOf } from '../support/contract-outline.js';
import { t } from '../support/tap.js';

const OUTLINES = new URL('../../../test/fixtures/contracts/', import.meta.url);

// A heading in capitals is a shorthand: where another line names it, it stands for all the words under that heading.
const isShorthand = (heading: string) => /^[A-Z_]+$/.test(heading);

function readOutline(name: string): [string, string[]][] {
  const lines = readFileSync(new URL(name, OUTLINES), 'utf8').trim().split('\n');
  const written = new Map<string, string[]>(
    lines.map((line) => [line.slice(0, line.indexOf(':')), line.split(':').slice(1).join(':').match(/\S+/g) ?? []]),
  );
  return [...written]
    .filter(([heading]) => !isShorthand(heading))
    .map(([heading, words]) => [heading, words.flatMap((word) => (isShorthand(word) && written.get(word)) || word)]);
}

/** Lists each word of a released contract's outline that `contract` has lost or moved. */
function lostFrom(contract, name: string) {
  const today = new Map(outlineOf(contract));
  return readOutline(name).flatMap(([heading, words]) => {
    // A parameter that several operations have come to share is listed without an operation's name.
    const kept = today.get(heading) ?? today.get(heading.replace(/ \w+\./, ' '));
    if (!kept) return [heading];
    const isKept = (word, place) => (heading.startsWith('order') ? kept[place] === word : kept.includes(word));
    return words.filter((word, place) => !isKept(word, place)).map((word) => `${heading}: ${word}`);
  });
}

t.test('operation ids, tags, schemas, fields and the order of parameters are kept', async (t) => {
  for (const name of readdirSync(OUTLINES)) t.strictSame(lostFrom(document, name), [], name);
});

t.test('a moved parameter and a lost field would be noticed', async (t) => {
  const changed = structuredClone(document);
  changed.paths['/sessions'].get.parameters.reverse();
  delete changed.components.schemas.Session.properties.sensor;
  const lost = lostFrom(changed, '1.0.0.txt');
  t.ok(lost.includes('order listSessions: limit') && lost.includes('schema Session: sensor:string'));
});
