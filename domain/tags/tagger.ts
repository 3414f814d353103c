// Gives a session its tags and techniques, by the built-in rules and the operator's.
import { hash } from 'node:crypto';
import { BUILT_IN_RULES } from './built-in/index.js';
import { UNTAGGED_RULES } from './built-in/untagged.js';
import { Evaluator, needsCommands } from './evaluate.js';
import { conditionOf, type Rule, type StoredRule, type TagDescription } from './rules.js';
import type { TaggedSession } from './session.js';
import { parentOf } from './techniques.js';

/** Both lists are sorted. */
export interface Tagging {
  tags: string[];
  techniques: string[];
}

export interface Tagger {
  tag(session: TaggedSession): Tagging;
  /** Brings a long session's findings up to date. `Evaluator` explains them. */
  find: Evaluator['find'];
  describe(tag: string): TagDescription | undefined;
}

/** Raise this when the same rules give other results, as when an operator of `filter` changes its meaning. */
const TAGGER_REVISION = 2;

/** The store remembers this id, and tags its sessions anew when a release has another. Rewording a rule keeps it. */
export const BUILT_IN_RULES_ID = hash(
  'sha256',
  JSON.stringify([TAGGER_REVISION, UNTAGGED_RULES, BUILT_IN_RULES], (key, value: unknown) =>
    key === 'description' ? undefined : value,
  ),
).slice(0, 16);

function compileRules(rules: readonly Rule[]): Pick<Tagger, 'tag' | 'find'> {
  const evaluator = new Evaluator();
  const compiled = [...UNTAGGED_RULES, ...rules].map((rule) => {
    const condition = conditionOf(rule.when, 'when');
    return { rule, matches: evaluator.compile(condition), needsCommands: needsCommands(condition) };
  });
  // Most rules are about commands, and most sessions have none.
  const withoutCommands = compiled.filter((one) => !one.needsCommands);
  function tag(session: TaggedSession): Tagging {
    const [tags, techniques] = [new Set<string>(), new Set<string>()];
    for (const { rule, matches } of session.summary.commandCount > 0 ? compiled : withoutCommands) {
      if (session.summary.passwordCount < (rule.minPasswords ?? 0) || !matches(session)) continue;
      if (rule.tag) tags.add(rule.tag);
      for (const id of rule.techniques) techniques.add(id).add(parentOf(id));
    }
    return { tags: [...tags].sort(), techniques: [...techniques].sort() };
  }
  return { tag, find: (gained, earlier) => evaluator.find(gained, earlier) };
}

export function createTagger(operatorRules: readonly StoredRule[]): Tagger {
  const rules = [...BUILT_IN_RULES, ...operatorRules];
  // A release may add a tag that the operator already uses. Both rules then give it, and the operator's describes it.
  const rulesByTag = new Map(rules.map((rule) => [rule.tag, rule]));
  // The rules are compiled at their first use, because answering a request needs only their descriptions.
  let compiled: ReturnType<typeof compileRules> | undefined;
  return {
    tag: (session) => (compiled ??= compileRules(rules)).tag(session),
    find: (gained, earlier) => (compiled ??= compileRules(rules)).find(gained, earlier),
    describe(tag) {
      const rule = rulesByTag.get(tag);
      return rule && { kind: rule.kind, description: rule.description, techniques: rule.techniques };
    },
  };
}

let latest: { rules: string; tagger: Tagger } | undefined;

/** The last tagger is kept, since compiling the rules takes longer than tagging a small batch, and they seldom change. */
export function taggerFor(operatorRules: readonly StoredRule[]): Tagger {
  const rules = JSON.stringify(operatorRules);
  if (latest?.rules !== rules) latest = { rules, tagger: createTagger(operatorRules) };
  return latest.tagger;
}
