// Substrings and SQL patterns in the two forms that PostgreSQL and DuckDB match alike. Their own LIKE differs in its
// escapes and its letter case, backtracks, and cannot be interrupted within one text.
import type { Test } from './condition.js';
import { FIELDS } from './fields.js';

export type TextTest = Extract<Test, { operator: 'contains' | 'like' }>;

export type TextPattern = { substring: string } | { regex: string };

/** No country's name is longer, so a longer substring needs no regard for letter case. */
const LONGEST_COUNTRY = 100;

function literal(character: string, ignoresCase: boolean): string {
  const forms = ignoresCase ? [character, character.toLowerCase(), character.toUpperCase()] : [];
  const letters = [...new Set(forms)].filter((form) => [...form].length === 1);
  return letters.length > 1 ? `[${letters.join('')}]` : character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
}

function regexOf(pattern: string, ignoresCase: boolean): string {
  const parts = Array.from(pattern.matchAll(/%+|\\?[^]/gu), ([token]) => {
    if (token.startsWith('%')) return '.*';
    return token === '_' ? '.' : literal(token.replace(/^\\/, ''), ignoresCase);
  });
  return `(?s)^${parts.join('')}$`;
}

export function patternOf(test: TextTest): TextPattern {
  const { spelling } = FIELDS[test.field];
  if (test.operator === 'like') return { regex: regexOf(test.pattern, test.ignoresCase || spelling !== undefined) };
  if (spelling === 'country' && test.text.length <= LONGEST_COUNTRY) {
    return { regex: [...test.text].map((character) => literal(character, true)).join('') };
  }
  return { substring: spelling === 'lower' ? test.text.toLowerCase() : test.text };
}

/**
 * Looks for a substring in a text that is fed in slices, in linear time (Knuth, Morris and Pratt). The searches of
 * PostgreSQL and of JavaScript can take the product of the two lengths. Each call of the result begins a new text.
 */
export function substringFinder(substring: string): () => (slice: string) => boolean {
  const fallbacks = new Int32Array(substring.length);
  function advance(matched: number, unit: number): number {
    while (matched > 0 && substring.charCodeAt(matched) !== unit) matched = fallbacks[matched - 1]!;
    return substring.charCodeAt(matched) === unit ? matched + 1 : 0;
  }
  for (let at = 1; at < substring.length; at += 1)
    fallbacks[at] = advance(fallbacks[at - 1]!, substring.charCodeAt(at));

  return () => {
    let matched = 0;
    return (slice) => {
      for (let at = 0; at < slice.length && matched < substring.length; at += 1) {
        matched = advance(matched, slice.charCodeAt(at));
      }
      return matched === substring.length;
    };
  };
}
