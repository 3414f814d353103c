// STIX tells versions of one object apart by `modified`, and lets nothing change `created`. Both are worked out from
// the sessions here, so that every server, and a key of any scope, needs no memory of what it served before.
import type { DatedIndicator } from './indicators.js';

/** In seconds since 1970. No attack's time can serve: older logs may still come, and pruning may delete any. */
export const CREATED: number = Date.UTC(2000, 0) / 1000;

/** Some consumers read no finer than milliseconds. Further steps are microseconds, so that they add up to little. */
const STEPS_IN_MILLISECONDS = 900;

/**
 * In microseconds since 1970. It is the last attack's time, and a step later for each further attack and each tag, so
 * it rises when anything is added, older attacks included. `revisedAt` is when the store last took something away.
 */
export function modifiedAt({ lastSeen, attacks, tags }: DatedIndicator, revisedAt: number): number {
  const steps = attacks - 1 + tags.length;
  const coarse = Math.min(steps, STEPS_IN_MILLISECONDS);
  return Math.max(CREATED, lastSeen, revisedAt) * 1e6 + coarse * 1000 + (steps - coarse);
}
