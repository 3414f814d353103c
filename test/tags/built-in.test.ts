import t from 'tap';
import { testsOf } from '../../domain/query/condition.js';
import { BUILT_IN_RULES } from '../../domain/tags/built-in/index.js';
import { compileRegex, staysInLine } from '../../domain/tags/regexes.js';
import { conditionOf, parseRules } from '../../domain/tags/rules.js';
import { createTagger } from '../../domain/tags/tagger.js';
import { tacticsOf, techniqueName } from '../../domain/tags/techniques.js';
import { EXAMPLES } from './examples.js';
import { sessionOf } from './support.js';

const tagger = createTagger([]);
const tagsOf = (steps) => tagger.tag(sessionOf(steps)).tags;

t.strictSame(parseRules(BUILT_IN_RULES, [], undefined), BUILT_IN_RULES, "the rules pass the checks of an operator's");
t.strictSame(
  Object.keys(EXAMPLES),
  BUILT_IN_RULES.map(({ tag }) => tag),
  'every rule has examples',
);

for (const [tag, [matches, misses]] of Object.entries(EXAMPLES)) {
  const hasTag = (steps) => tagsOf(steps).includes(tag);
  t.strictSame(
    {
      untagged: matches.filter((steps) => !hasTag(steps)),
      tagged: misses.filter(hasTag),
      both: matches.length * misses.length > 0,
    },
    { untagged: [], tagged: [], both: true },
    tag,
  );
}

t.strictSame(['ls', 'cd /tmp; pwd', 'echo hello', 'exit'].flatMap(tagsOf), [], 'merely running commands earns no tag');
t.strictSame(
  tagsOf([
    ['session.connect', {}],
    ['session.closed', {}],
  ]),
  [],
  'nor does connecting',
);

t.strictSame(tagger.tag(sessionOf(['uname -a; nproc', 'history -c'])), {
  tags: ['clears-history', 'reads-cpu', 'reads-system'],
  techniques: ['T1070.003', 'T1082'],
});

t.strictSame(
  BUILT_IN_RULES.filter(({ when }) =>
    testsOf(conditionOf(when, '')).some(
      (test) => test.field === 'commands' && !(test.operator === 'regex' && staysInLine(compileRegex(test.pattern))),
    ),
  ),
  [],
  'no rule needs the earlier commands of a session that grows',
);

const techniques = BUILT_IN_RULES.flatMap((rule) => rule.techniques);
t.strictSame(
  techniques.filter((id) => tacticsOf(id).length === 0),
  [],
  'every technique has a tactic',
);
t.strictSame(
  techniques.filter((id) => id.includes('.') && techniqueName(id) === techniqueName(id.slice(0, 5))),
  [],
  'and its own name',
);
t.strictSame(['T1098.004', 'T1098.999', 'T9999'].map(techniqueName), [
  'SSH Authorized Keys',
  'Account Manipulation',
  '',
]);
