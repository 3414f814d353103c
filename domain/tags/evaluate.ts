// Turns a condition into a test of one session in memory. It selects what the same condition selects on /sessions.
import { RE2JS } from 're2js';
import type { Condition, Test } from '../query/condition.js';
import { FIELDS, type RecordKind } from '../query/fields.js';
import type { Value } from '../records.js';
import { SECONDS_A_DAY } from '../time.js';
import { withinAny } from './ranges.js';
import { anyRecord, readerOf, type TaggedSession } from './session.js';

/** `record` is the attempt, file or fact that the `some` around the condition is trying. */
type Predicate = (session: TaggedSession, record?: unknown) => boolean;

export const compileRegex = (pattern: string): RE2JS => RE2JS.compile(pattern, RE2JS.MULTILINE);

/** The literals that re2js has found an expression to need: one text, or any of several. */
interface Literals {
  str: string;
  subs: Literals[];
}

/** re2js looks for those literals letter by letter. Most texts lack them, which `includes` finds far sooner. */
class LiteralFinder {
  constructor(private readonly text: string) {}

  hasString({ str }: Literals): boolean {
    return this.text.includes(str);
  }

  hasAnyString({ subs }: Literals): boolean {
    return subs.some(this.hasString, this);
  }
}

function regexMatcher(pattern: string): (text: string) => boolean {
  const regex = compileRegex(pattern);
  const { prefilter } = regex.re2();
  return (text) => (prefilter?.eval(new LiteralFinder(text), 0) ?? true) && regex.test(text);
}

function compileLike(pattern: string): RE2JS {
  const source = pattern.replace(/\\?[^]/gu, (token) =>
    token === '%' ? '.*' : token === '_' ? '.' : RE2JS.quote(token.replace(/^\\/, '')),
  );
  return RE2JS.compile(source, RE2JS.DOTALL);
}

function textMatcher(test: Extract<Test, { operator: 'contains' | 'like' }>): (text: string) => boolean {
  const ignoresCase = FIELDS[test.field].spelling !== undefined || (test.operator === 'like' && test.ignoresCase);
  const spelled = (text: string): string => (ignoresCase ? text.toLowerCase() : text);
  if (test.operator === 'contains') {
    const part = spelled(test.text);
    return (text) => spelled(text).includes(part);
  }
  const regex = compileLike(spelled(test.pattern));
  return (text) => regex.testExact(spelled(text));
}

function valueMatcher(test: Test): (value: Value) => boolean {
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
      return regexMatcher(test.pattern) as (value: Value) => boolean;
    case 'within':
      return withinAny(test.ranges) as (value: Value) => boolean;
    default:
      return textMatcher(test) as (value: Value) => boolean;
  }
}

function compile(condition: Condition, within: RecordKind): Predicate {
  switch (condition.kind) {
    case 'test': {
      const [read, matches] = [readerOf(condition.field), valueMatcher(condition)];
      return (session, record) => {
        const value = read(session, record);
        return value !== undefined && matches(value);
      };
    }
    case 'and':
    case 'or': {
      const parts = condition.parts.map((part) => compile(part, within));
      const decisive = condition.kind === 'or';
      return (session, record) => {
        for (const part of parts) if (part(session, record) === decisive) return decisive;
        return !decisive;
      };
    }
    case 'not': {
      const part = compile(condition.part, within);
      return (session, record) => !part(session, record);
    }
    case 'session':
      return compile(condition.part, 'session');
    case 'some': {
      const part = compile(condition.part, condition.record);
      return condition.record === within ? part : anyRecord(condition.record, part);
    }
  }
}

export const evaluatorOf = (condition: Condition): ((session: TaggedSession) => boolean) =>
  compile(condition, 'session');
