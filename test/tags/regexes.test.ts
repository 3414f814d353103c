import fc from 'fast-check';
import t from 'tap';
import { compileRegex, setMatcher, staysInLine } from '../../domain/tags/regexes.js';
import { createTagger } from '../../domain/tags/tagger.js';
import { EXAMPLES } from './examples.js';
import { sessionOf } from './support.js';

const IN_LINE = ['^a', 'b$', String.raw`\ba\b`, String.raw`a\B`, 'a.b', '(?i)É', '^.$', '😀a', String.raw`a\S*b`];
const OTHERS = [String.raw`a\sb`, 'a[^b]', '(?s)a.', String.raw`\Aa`, String.raw`b\z`, '^$', 'a*'];
const PADDING = '-'.repeat(50_000);

t.strictSame(
  [...IN_LINE, ...OTHERS].filter((pattern) => staysInLine(compileRegex(pattern))),
  IN_LINE,
);

t.test('one pass finds what each expression finds alone', async (t) => {
  const patterns = [...IN_LINE, ...OTHERS];
  const matchAll = setMatcher(patterns);
  const end = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', 'é', '😀'), maxLength: 6 });
  const property = fc.property(end, end, (first, last) => {
    const text = first + PADDING + last;
    const matched = matchAll(text)!;
    return patterns.every((pattern) => matched.has(pattern) === compileRegex(pattern).test(text));
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 60 }));
});

t.test('it gives up on a text that leads to ever new states', async (t) => {
  const matchAll = setMatcher(['a[ab]{20}c', 'd']);
  const text = Array.from({ length: 2000 }, (_, number) => number.toString(2)).join('');
  t.equal(matchAll(text.replaceAll('0', 'a').replaceAll('1', 'b')), undefined);
  t.strictSame(matchAll(`${PADDING}d`), new Set(['d']));
});

t.test('long commands get the tags of short ones', async (t) => {
  const tagger = createTagger([]);
  const typed = Object.values(EXAMPLES)
    .flat(2)
    .filter((example) => typeof example === 'string');
  const tagsOf = (...commands) => tagger.tag(sessionOf(commands)).tags.join();
  t.strictSame(
    typed.filter((command) => tagsOf(PADDING, command) !== tagsOf(command)),
    [],
  );
});
