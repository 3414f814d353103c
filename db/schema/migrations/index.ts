import { FIRST_SCHEMA } from './001-first-schema.js';
import { FINDINGS_AND_SCOPES } from './002-findings-and-scopes.js';
import { TECHNIQUES_AND_SUSPECTED_ADDRESSES } from './003-techniques-and-suspected-addresses.js';
import { CAPTURES_AND_ALERTS } from './004-captures-and-alerts.js';

/** A store's schema version is the number of these that it has run. Add to the end; never edit a released one. */
export const MIGRATIONS: readonly string[] = [
  FIRST_SCHEMA,
  FINDINGS_AND_SCOPES,
  TECHNIQUES_AND_SUSPECTED_ADDRESSES,
  CAPTURES_AND_ALERTS,
];
