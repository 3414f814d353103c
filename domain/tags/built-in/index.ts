// The rules are model-written. Each has examples and near misses in test/tags/examples.ts.
import type { StoredRule } from '../rules.js';
import { CAMPAIGNS } from './campaigns.js';
import { INTRUSION } from './intrusion.js';
import { PROBING } from './probing.js';

export const BUILT_IN_RULES: readonly StoredRule[] = [...CAMPAIGNS, ...PROBING, ...INTRUSION];
