// Limits on what one session may store. Whatever a cap leaves out is still in the session's timeline.
import { FIELDS, type FieldWith } from '../query/fields.js';

/** In characters. A command that does not fit is left out, and a later one that fits is kept. */
export const MAX_COMMANDS_LENGTH = 8 * 1024 * 1024;

/** For each field that is read from commands, since one input can hold a million URLs or lines. */
export const MAX_DISTINCT_VALUES = 10_000;

export const MAX_EVENT_TYPES = 200;

/** A session's replay plays its first so many recordings. */
export const MAX_RECORDINGS = 1000;

/** A cap is named after the field that it limits. */
export type Cap = 'commands' | 'event_type' | FieldWith<{ isCapped: true }>;

/** What the cap leaves out of a session, as a phrase for a message. */
export function describeCap(cap: Cap): string {
  if (cap === 'commands') return `commands past ${MAX_COMMANDS_LENGTH} characters`;
  if (cap === 'event_type') return `event types past ${MAX_EVENT_TYPES} distinct ones`;
  const values = FIELDS[cap].plural!.replace(/^./, (initial) => initial.toLowerCase());
  return `${values} past ${MAX_DISTINCT_VALUES} distinct ones`;
}
