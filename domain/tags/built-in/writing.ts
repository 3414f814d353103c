// Shorthands for writing the built-in rules.
import type { StoredRule } from '../rules.js';

export const re = String.raw;

/** The session's commands match any of the expressions. */
export const typed = (...patterns: string[]): object => ({ commands: { $regex: patterns.join('|') } });

export const any = (...filters: object[]): object => ({ $or: filters });

/** One of the programs stands where a shell would run it, as opposed to being an argument or part of a path. */
export const runs = (programs: string): string =>
  re`(?:^|[;&|(){\x60'"]|\b(?:sudo|busybox|nohup|then|do|else|if)[ \t])[ \t]*(?:/[\w/]*/)?(?:${programs})`;

/** The end of a program's name, or of an argument. No rule matches a line feed, so a session that grows is read once. */
export const END = re`(?:[ \t\r\f;&|)\x60'"<>]|$)`;

/** More of the same simple command. */
export const REST = re`[^\n;|&]*`;

/** A redirect or `tee` into a path that ends in this way. */
export const writesTo = (path: string): string => re`(?:>|\btee(?: +-\w+)* )[ \t]*[^\s;|&<>]*(?:${path})`;

export const behaviour = (tag: string, techniques: string[], description: string, when: object): StoredRule => ({
  tag,
  kind: 'behaviour',
  description,
  techniques,
  when,
});

export const campaign = (...rule: Parameters<typeof behaviour>): StoredRule => ({
  ...behaviour(...rule),
  kind: 'campaign',
});
