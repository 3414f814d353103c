import { FIRST_SCHEMA } from './001-first-schema.js';

/** A store's version is the number of these that it has run. Add to the end; never edit a released one. */
export const MIGRATIONS: readonly string[] = [FIRST_SCHEMA];
