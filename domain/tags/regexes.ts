// The RE2 expressions of rules. Each way of matching here takes time linear in the text. It reads the insides of
// re2js, whose version is therefore pinned.
import { RE2JS, RE2Set } from 're2js';
import { LruMap } from 'toad-cache';

/** An expression is compiled when its rule is checked, and again whenever the rules change. */
const compiled = new LruMap<RE2JS>(200);

export function compileRegex(pattern: string): RE2JS {
  let regex = compiled.get(pattern);
  if (!regex) compiled.set(pattern, (regex = RE2JS.compile(pattern, RE2JS.MULTILINE)));
  return regex;
}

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

export function regexMatcher(regex: RE2JS): (text: string) => boolean {
  const { prefilter } = regex.re2();
  return (text) => (prefilter?.eval(new LiteralFinder(text), 0) ?? true) && regex.test(text);
}

// RE2's numbers for an instruction, and for the places that it can ask for.
const EMPTY_WIDTH = 4;
const [BEGIN_TEXT, END_TEXT] = [4, 8];
const LINE_FEED = 10;

interface Instruction {
  op: number;
  arg: number;
  matchRune(rune: number): boolean;
}

/** Whether the expression matches a text exactly when it matches one of its lines, and no empty one. */
export function staysInLine(regex: RE2JS): boolean {
  const leavesLine = (step: Instruction): boolean =>
    step.op === EMPTY_WIDTH ? (step.arg & (BEGIN_TEXT | END_TEXT)) !== 0 : step.matchRune(LINE_FEED);
  return !regex.re2().prog.inst.some(leavesLine) && !regex.test('');
}

interface State {
  /** By class of characters, as far as they have been met. */
  next: (State | null)[] | null;
  isMatch: boolean;
  matchIDs: number[];
}

/** A new transition costs as much as reading thousands of characters, and an attacker could ask for one at each. */
const CHARACTERS_A_TRANSITION = 256;

/**
 * Finds which of the expressions match a text in one pass, where each alone would take one. It gives undefined where
 * that would not pay. `RE2Set.match` is several times slower, and never gives up.
 */
export function setMatcher(patterns: readonly string[]): (text: string) => Set<string> | undefined {
  const set = new RE2Set(RE2Set.UNANCHORED, RE2JS.MULTILINE);
  for (const pattern of patterns) set.add(pattern);
  set.compile();
  const { dfa } = set;
  const { latin1Class, numClasses } = dfa;
  return (text) => {
    const matched = new Set<string>();
    let allowance = text.length / CHARACTERS_A_TRANSITION;
    let state: State = dfa.start({ context: () => BEGIN_TEXT }, 0);
    for (let at = 0; at <= text.length; at += 1) {
      const rune = at < text.length ? text.codePointAt(at)! : -1;
      if (rune > 0xffff) at += 1;
      const kind = rune < 0 ? numClasses : rune < 256 ? latin1Class[rune]! : dfa.runeClass(rune);
      let next: State | null | undefined = state.next?.[kind];
      if (!next) {
        if ((allowance -= 1) < 0) return undefined;
        next = dfa.step(state, kind, rune, RE2Set.UNANCHORED) as State | null;
        // Its memory is full.
        if (!next) return void dfa.clearCache();
      }
      state = next;
      if (state.isMatch) for (const id of state.matchIDs) matched.add(patterns[id]!);
    }
    return matched;
  };
}
