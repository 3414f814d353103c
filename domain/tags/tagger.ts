// Gives a session its tags and techniques, by the built-in rules and the operator's.
import { hash } from 'node:crypto';
import { LruMap } from 'toad-cache';
import { BUILT_IN_RULES } from './built-in/index.js';
import { UNTAGGED_RULES } from './built-in/untagged.js';
import { Evaluator, needsCommands } from './evaluate.js';
import { conditionOf, type Rule, type StoredRule, type TagDescription } from './rules.js';
import type { TaggedSession } from './session.js';
import { parentOf } from './techniques.js';

/** Both lists are sorted. Sessions share them, so they must not be changed. */
export interface Tagging {
  tags: readonly string[];
  techniques: readonly string[];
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

const REMEMBERED_TAGGINGS = 2000;

const taggingOf = (rules: Rule[]): Tagging => ({
  tags: [...new Set(rules.flatMap(({ tag }) => tag || []))].sort(),
  techniques: [...new Set(rules.flatMap(({ techniques }) => techniques.flatMap((id) => [id, parentOf(id)])))].sort(),
});

function compileRules(rules: readonly Rule[]): Pick<Tagger, 'tag' | 'find'> {
  const evaluator = new Evaluator();
  const compiled = [...UNTAGGED_RULES, ...rules].map((rule, place) => {
    const condition = conditionOf(rule.when, 'when');
    return { rule, place, matches: evaluator.compile(condition), needsCommands: needsCommands(condition) };
  });
  // Most rules are about commands, and most sessions have none.
  const withoutCommands = compiled.filter((one) => !one.needsCommands);
  // Few sets of rules ever match together, so each one's tags and techniques are sorted once.
  const taggings = new LruMap<Tagging>(REMEMBERED_TAGGINGS);
  function tag(session: TaggedSession): Tagging {
    const { commandCount, passwordCount } = session.summary;
    const matched: Rule[] = [];
    let name = '';
    for (const { rule, place, matches } of commandCount > 0 ? compiled : withoutCommands) {
      if (passwordCount < (rule.minPasswords ?? 0) || !matches(session)) continue;
      matched.push(rule);
      name += `${place} `;
    }
    let tagging = taggings.get(name);
    if (!tagging) taggings.set(name, (tagging = taggingOf(matched)));
    return tagging;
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
