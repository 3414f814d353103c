import fc from 'fast-check';
import t from 'tap';
import { testsOf } from '../../domain/query/condition.js';
import { testByAutomaton } from '../../domain/tags/automaton.js';
import { BUILT_IN_RULES } from '../../domain/tags/built-in/index.js';
import { compileRegex } from '../../domain/tags/evaluate.js';
import { conditionOf } from '../../domain/tags/rules.js';
import { createTagger } from '../../domain/tags/tagger.js';
import { EXAMPLES } from './examples.js';
import { sessionOf } from './support.js';

const builtIn = BUILT_IN_RULES.flatMap(({ tag, when }) => testsOf(conditionOf(when, tag))).flatMap((test) =>
  test.operator === 'regex' ? [compileRegex(test.pattern)] : [],
);
const base64 = Buffer.from(fc.sample(fc.nat(255), { seed: 1, numRuns: 30_000, unbiased: true })).toString('base64');

t.test('the automaton answers as re2js does, for any expression', async (t) => {
  const atoms = String.raw`a b A é 😀 . (?s:.) \n \w \W \s [^a] (?i:a) (?i:É) (?i:k) ^ $ \A \z \b \B [^\s\S]`.split(
    ' ',
  );
  const { pattern } = fc.letrec((tie) => ({
    pattern: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...atoms),
      fc.array(tie('pattern'), { maxLength: 4 }).map((parts) => parts.join('')),
      fc.tuple(tie('pattern'), tie('pattern')).map(([a, b]) => `(${a}|${b})`),
      fc.tuple(tie('pattern'), fc.constantFrom('*', '+', '?', '*?', '{2}')).map(([a, times]) => `(?:${a})${times}`),
    ),
  }));
  const text = fc.string({ unit: fc.constantFrom(...'abA_ \n\réÉ😀\u212a'), maxLength: 6 });
  const property = fc.property(pattern, fc.array(text, { minLength: 5 }), (source: string, texts) => {
    const regex = compileRegex(source);
    return texts.every((one) => testByAutomaton(regex, one) === regex.test(one));
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 2000 }));
});

t.test('and for the built-in ones', async (t) => {
  const typed = Object.values(EXAMPLES)
    .flat(2)
    .filter((steps) => typeof steps === 'string');
  const differing = (regex) =>
    [...typed, base64].filter((text: string) => testByAutomaton(regex, text) !== regex.test(text));
  t.strictSame(builtIn.flatMap(differing), []);
});

t.test('a long command gets its tags, also from an expression with too many states', async (t) => {
  const $regex = '[a-z].{14}!$';
  const tagger = createTagger([
    { tag: 'wide', kind: 'behaviour', description: 'Wide.', techniques: [], when: { commands: { $regex } } },
  ]);
  const tagsOf = (command: string) => tagger.tag(sessionOf(command)).tags;
  t.equal(testByAutomaton(compileRegex($regex), base64), undefined);
  t.strictSame(tagsOf(`echo ${base64}`), []);
  t.strictSame(tagsOf(`echo ${base64}; ps ${'a'.repeat(15)}!`), ['lists-processes', 'wide']);
});
