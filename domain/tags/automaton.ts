// re2js has no DFA for an expression with `^`, `$` or `\b`, and steps through all its threads at every character.
// This runs the same compiled program and remembers each step, so that most characters cost one look-up.
import type { RE2JS } from 're2js';

interface Instruction {
  op: number;
  out: number;
  arg: number;
  matchRune(codePoint: number): boolean;
}

interface Program {
  inst: Instruction[];
  start: number;
}

/** The numbers of re2js's instructions and assertions, which it does not export. */
const OP = { alt: 1, altMatch: 2, assert: 4, fail: 5, match: 6, rune: 8, any: 10, anyButLineFeed: 11 };
const AT = { lineStart: 1, lineEnd: 2, textStart: 4, textEnd: 8, wordBoundary: 16, noWordBoundary: 32 };

const MAX_STATES = 1000;
const MAX_STEPS = 100_000;
/** Stands for the character before the text, and for the one after it. */
const EDGE = -1;
const LINE_FEED = 10;

/** All that an assertion can ask about a character. */
type Side = 'edge' | 'line feed' | 'word' | 'other';

interface State {
  threads: number[];
  before: Side;
  /** By code point. */
  next: (State | undefined)[];
}

function sideOf(codePoint: number): Side {
  if (codePoint === EDGE) return 'edge';
  if (codePoint === LINE_FEED) return 'line feed';
  return /\w/.test(String.fromCodePoint(codePoint)) ? 'word' : 'other';
}

function assertionsBetween(before: Side, after: Side): number {
  return (
    (before === 'edge' ? AT.textStart | AT.lineStart : before === 'line feed' ? AT.lineStart : 0) |
    (after === 'edge' ? AT.textEnd | AT.lineEnd : after === 'line feed' ? AT.lineEnd : 0) |
    ((before === 'word') === (after === 'word') ? AT.noWordBoundary : AT.wordBoundary)
  );
}

function takes(instruction: Instruction, codePoint: number): boolean {
  if (instruction.op === OP.anyButLineFeed) return codePoint !== LINE_FEED;
  return instruction.op === OP.any || instruction.matchRune(codePoint);
}

/** The threads that live on after the character; undefined where one has matched before it. */
function step(program: Program, { threads, before }: State, codePoint: number): number[] | undefined {
  const holding = assertionsBetween(before, sideOf(codePoint));
  const [reached, living] = [new Set([program.start, ...threads]), new Set<number>()];
  for (const place of reached) {
    const instruction = program.inst[place]!;
    const { op, out, arg } = instruction;
    if (op === OP.match) return undefined;
    if (op === OP.alt || op === OP.altMatch) reached.add(out).add(arg);
    else if (op >= OP.rune) {
      if (takes(instruction, codePoint)) living.add(out);
    } else if (op !== OP.fail && (op !== OP.assert || (arg & ~holding) === 0)) reached.add(out);
  }
  return [...living].sort((a, b) => a - b);
}

/** What `regex.test` answers; undefined where that would take too many steps to remember. */
export function testByAutomaton(regex: RE2JS, text: string): boolean | undefined {
  const program = regex.re2().prog as Program;
  const states = new Map<string, State>();
  function stateOf(threads: number[], before: Side): State {
    const key = `${before} ${threads.join()}`;
    if (!states.has(key)) states.set(key, { threads, before, next: new Array<State | undefined>(128) });
    return states.get(key)!;
  }

  let state = stateOf([], 'edge');
  let steps = 0;
  for (let at = 0; at < text.length; at += 1) {
    const codePoint = text.codePointAt(at)!;
    if (codePoint > 0xffff) at += 1;
    let next = state.next[codePoint];
    if (next === undefined) {
      steps += 1;
      if (steps > MAX_STEPS || states.size > MAX_STATES) return undefined;
      const threads = step(program, state, codePoint);
      if (threads === undefined) return true;
      next = state.next[codePoint] = stateOf(threads, sideOf(codePoint));
    }
    state = next;
  }
  return step(program, state, EDGE) === undefined;
}
