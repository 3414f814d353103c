import type { Condition } from './query/condition.js';

/** What one API key may see. */
export interface Caller {
  name: string;
  /** The sessions that exist for this key, described as on /sessions. */
  scope: Condition;
  /** Whether events come with all their fields. */
  seesPayloads: boolean;
}
