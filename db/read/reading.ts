import type { InTurn, Run } from '../sql.js';
import type { StoreState } from './source.js';

/** What a request gives the executor of its plan, beside the place to ask. */
export interface Reading {
  /** One prepared statement of a fixed shape, whose cost does not grow with the store. */
  cheap: Run;
  /** Any other work on PostgreSQL. It serves for as long as the answer is being sent. */
  inTurn: InTurn;
  seesPayloads: boolean;
  /** For records that are loaded some time after they were chosen: whether the key may still see their sessions. */
  areInScope(run: Run, sessionIds: number[]): Promise<boolean>;
  /** Notes which version answered. Throws where unfinished work would leave the answer partial. */
  admit(state: Pick<StoreState, 'version' | 'unfinished'>): void;
}
