import type { StoredRule } from './rules.js';

export const BUILT_IN_RULES: readonly StoredRule[] = [
  {
    tag: 'plants-ssh-key',
    kind: 'behaviour',
    description: 'Writes to an authorized_keys file.',
    techniques: ['T1098.004'],
    when: { commands: { $regex: String.raw`(>|\btee\b)[^\n;|]*authorized_keys` } },
  },
];
