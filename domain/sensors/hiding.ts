import { normalizeAddress } from '../address.js';
import { candidatesAmong } from './candidates.js';
import { underEscapes } from './escapes.js';
import { findersOf, type Finder, type Replacement } from './spellings.js';

/** Replaces hidden addresses in a text, or in all the text of a JSON value, its keys included. */
export type Hide = <Json>(value: Json) => Json;

/** An address can be written as one number. Smaller numbers than this would lie in 0.0.0.0/8, which no machine has. */
const SMALLEST_NUMERIC_ADDRESS = 2 ** 24;

/**
 * Matches a plain word, which cannot hold an address in any spelling. Most field names and many values need no search.
 */
const IS_WORD = /^(?:[a-f]{0,7}[g-z_]){1,32}[a-f]{0,7}$/i;

// A text may hold a million addresses, so it is searched one window at a time, which bounds the memory. A margin on
// each side is wider than any spelling, so an address that crosses the window's edge is still found.
const WINDOW = 64 * 1024;
const MARGIN = 4096;

/** Up to this many addresses, searching for each is quicker than finding out which a text may hold. */
const FEW_ADDRESSES = 8;

/** Finds every spelling of the addresses that `replacements` maps to others. */
export function addressFinder(replacements: Iterable<[hidden: string, shown: string]>): Finder {
  const pairs = [...replacements];
  const findersByAddress = pairs.map(([hidden, shown]) => findersOf(hidden, shown));
  const allFinders = findersByAddress.flat();
  const candidatesIn = pairs.length > FEW_ADDRESSES && candidatesAmong(pairs.map(([hidden]) => hidden));
  return underEscapes((text) => {
    const finders = candidatesIn ? candidatesIn(text).flatMap((index) => findersByAddress[index]!) : allFinders;
    // This runs on every text, and is quicker than flatMap when nothing is found.
    let found: Replacement[] = [];
    for (const find of finders) {
      const more = find(text);
      if (more.length > 0) found = found.concat(more);
    }
    return found;
  });
}

/** What the finder finds in each window of a text, in order. Where two overlap, the one that begins first wins. */
export function* foundByWindow(text: string, find: Finder): Iterable<Replacement[]> {
  let done = 0;
  for (let start = 0; start < text.length; start += WINDOW) {
    const offset = Math.max(0, start - MARGIN);
    const inWindow: Replacement[] = [];
    const found = find(text.slice(offset, start + WINDOW + MARGIN));
    for (const { from, to, shown } of found.sort((a, b) => a.from - b.from)) {
      if (offset + from < Math.max(start, done) || offset + from >= start + WINDOW) continue;
      inWindow.push({ from: offset + from, to: (done = offset + to), shown });
    }
    yield inWindow;
  }
}

/** Makes the replacements that the finder finds. */
export function replaceFound(text: string, find: Finder): string {
  let [replaced, done] = ['', 0];
  for (const found of foundByWindow(text, find)) {
    const pieces: string[] = [];
    for (const { from, to, shown } of found) {
      pieces.push(text.slice(done, from), shown);
      done = to;
    }
    replaced += pieces.join('');
  }
  return done === 0 ? text : replaced + text.slice(done);
}

type ChangeText = (text: string) => string;

/**
 * `replacements` maps each hidden address to the one shown in its place. `cached` can put a cache before the search.
 */
export function addressHider(
  replacements: Map<string, string>,
  cached: (search: ChangeText) => ChangeText = (search) => search,
): Hide {
  const find = addressFinder(replacements);
  const findIPv4 = addressFinder([...replacements].filter(([hidden]) => !hidden.includes(':')));
  const hideText = cached((text) => (IS_WORD.test(text) ? text : replaceFound(text, find)));

  /**
   * In free text, `2001:db8::1:22` may be `2001:db8::1` and a port. In `src_ip` or `dst_ip` it is a different address.
   */
  function hideField(key: string, value: unknown): unknown {
    if ((key !== 'src_ip' && key !== 'dst_ip') || typeof value !== 'string') return hide(value);
    const address = /^[\da-f]*:[\da-f:]+$/i.test(value) ? normalizeAddress(value) : undefined;
    return address === undefined ? hide(value) : (replacements.get(address) ?? replaceFound(value, findIPv4));
  }

  function hide(value: unknown): unknown {
    if (typeof value === 'string') return hideText(value);
    // Log shippers turn a password of digits into a number.
    if (typeof value === 'number' && Number.isInteger(value) && value >= SMALLEST_NUMERIC_ADDRESS) {
      const shown = hideText(String(value));
      return shown === String(value) ? value : shown;
    }
    if (Array.isArray(value)) return value.map(hide);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [hideText(key), hideField(key, inner)]));
  }
  return hide as Hide;
}
