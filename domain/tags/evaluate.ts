// Turns a condition into a test of one session in memory. It selects what the same condition selects on /sessions.
import { hash } from 'node:crypto';
import { RE2JS } from 're2js';
import type { Condition, Test } from '../query/condition.js';
import { patternOf, type TextTest } from '../query/patterns.js';
import type { Value } from '../records.js';
import { SECONDS_A_DAY } from '../time.js';
import { withinAny } from './ranges.js';
import { compileRegex, matcherOfAll, staysInLine } from './regexes.js';
import { anyRecord, getterOf, type TaggedSession } from './session.js';

/** Inside a `some` condition, `record` is the attempt, file or fact that is being tried. */
type Predicate = (session: TaggedSession, record?: unknown) => boolean;

type Matcher = (value: Value) => boolean;

const isLineRegex = (test: Test): test is Test & { operator: 'regex' } =>
  test.field === 'commands' && test.operator === 'regex' && staysInLine(test.pattern);

function regexMatcher(regex: RE2JS): Matcher {
  return (text) => regex.test(String(text));
}

/** Matches by the same substring or expression that the databases are given, so that letter case means the same. */
function textMatcher(test: TextTest): Matcher {
  const pattern = patternOf(test);
  if ('regex' in pattern) return regexMatcher(RE2JS.compile(pattern.regex));
  return (text) => String(text).includes(pattern.substring);
}

function valueMatcher(test: Test): Matcher {
  switch (test.operator) {
    case 'in': {
      const values = new Set(test.values);
      return (value) => values.has(value);
    }
    case 'onDays': {
      const days = new Set(test.days);
      return (value) => days.has(Math.floor(Number(value) / SECONDS_A_DAY));
    }
    case '<':
      return (value) => Number(value) < test.value;
    case '<=':
      return (value) => Number(value) <= test.value;
    case '>':
      return (value) => Number(value) > test.value;
    case '>=':
      return (value) => Number(value) >= test.value;
    case 'regex':
      return regexMatcher(compileRegex(test.pattern));
    case 'within':
      return withinAny(test.ranges) as Matcher;
    default:
      return textMatcher(test);
  }
}

/** Whether a condition can hold only of a session that has commands. */
export function needsCommands(condition: Condition): boolean {
  if (condition.kind === 'and') return condition.parts.some(needsCommands);
  if (condition.kind === 'or') return condition.parts.every(needsCommands);
  return condition.kind === 'test' && isLineRegex(condition);
}

/**
 * Compiles the conditions of one set of rules.
 *
 * A long session is stored in steps, and its earlier attempts, files and commands should not be read again at each. So
 * its summary keeps findings. A finding is a part of a condition that holds for good once one record or one line of
 * commands has passed it, such as "some attempt had the username pi". Only the new records need to be tried for it.
 */
export class Evaluator {
  /** Each finding's test, by its id. The id is a hash of the condition, so it keeps its meaning when the rules change. */
  readonly #findings = new Map<string, Predicate>();
  readonly #commandPatterns = new Set<string>();
  #matchAll: ReturnType<typeof matcherOfAll> | undefined;
  /** One rule after another asks about the same commands, which are searched only for the first. */
  #latest: { commands: string; matched: ReadonlySet<string> } | undefined;

  /** The sorted ids of a session's findings: the earlier ones, and those that hold of what it has gained since. */
  find(gained: TaggedSession, earlier: readonly string[]): string[] {
    const made = [...this.#findings].filter(([id, holds]) => earlier.includes(id) || holds(gained));
    return made.map(([id]) => id).sort();
  }

  #asFinding(part: Condition, holds: Predicate): Predicate {
    const id = hash('sha256', JSON.stringify(part), 'base64url').slice(0, 11);
    this.#findings.set(id, holds);
    return (session) => session.summary.findings?.includes(id) ?? holds(session);
  }

  #patternsMatching(commands: string): ReadonlySet<string> {
    this.#matchAll ??= matcherOfAll([...this.#commandPatterns]);
    if (this.#latest?.commands !== commands) this.#latest = { commands, matched: this.#matchAll(commands) };
    return this.#latest.matched;
  }

  /** Compile all conditions before trying any, since their expressions are matched together. */
  compile(condition: Condition): Predicate {
    switch (condition.kind) {
      case 'test': {
        if (isLineRegex(condition)) {
          const { pattern } = condition;
          this.#commandPatterns.add(pattern);
          return this.#asFinding(condition, ({ published }) => this.#patternsMatching(published.commands).has(pattern));
        }
        const [get, matches] = [getterOf(condition.field), valueMatcher(condition)];
        return (session, record) => {
          const value = get(session, record);
          return value !== undefined && matches(value);
        };
      }
      case 'and':
      case 'or': {
        const parts = condition.parts.map((part) => this.compile(part));
        const decisive = condition.kind === 'or';
        return (session, record) => {
          for (const part of parts) if (part(session, record) === decisive) return decisive;
          return !decisive;
        };
      }
      case 'not': {
        const part = this.compile(condition.part);
        return (session, record) => !part(session, record);
      }
      case 'session':
        return this.compile(condition.part);
      case 'some':
        // This is a finding, because `part` tests only the record's own fields, which later events do not change.
        return this.#asFinding(condition, anyRecord(condition.record, this.compile(condition.part)));
    }
  }
}
