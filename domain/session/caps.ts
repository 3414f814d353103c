// What one session may cost. Whatever a cap leaves out is still in the session's timeline.

/** In characters. A command that does not fit is left out, and a later one that fits is kept. */
export const MAX_COMMANDS_LENGTH = 8 * 1024 * 1024;

/** Of each kind that is read from commands: one input can hold a million URLs or lines. */
export const MAX_DISTINCT_VALUES = 10_000;

export const MAX_EVENT_TYPES = 200;

const DESCRIPTIONS = {
  commands: `commands past ${MAX_COMMANDS_LENGTH} characters`,
  command_url: `typed URLs past ${MAX_DISTINCT_VALUES} distinct ones`,
  command_pattern: `command patterns past ${MAX_DISTINCT_VALUES} distinct ones`,
  planted_key: `planted keys past ${MAX_DISTINCT_VALUES} distinct ones`,
  event_type: `event types past ${MAX_EVENT_TYPES} distinct ones`,
};

/** A cap is named after the field that it limits. */
export type Cap = keyof typeof DESCRIPTIONS;

/** What the cap leaves out of a session, as a phrase for a message. */
export const describeCap = (cap: Cap): string => DESCRIPTIONS[cap];
