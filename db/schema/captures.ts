// How samples and recordings are tied to the sessions that name them.
import { sql, type Fragment } from '../sql.js';
import { uuidOf } from './terms.js';

/** Sessions and recordings hold this in place of a recording's file name. */
export const recordingKeyOf = (fileName: string): string => uuidOf(fileName);

/** The `owner` of a recording that was read without a NAME. */
export const ANY_OWNER = '';

/** The owner of the recordings that were read under the NAME of session `s`. A rename does not change it. */
export const OWNER_OF_SESSION: Fragment = sql`coalesce(s.label, s.logged_sensor)`;

/** Whether session `s` names recording `r`. */
export const NAMES_RECORDING: Fragment = sql`s.recordings @> array[r.name] and r.owner in ('', ${OWNER_OF_SESSION})`;

/** Conditions for a row of `samples`, and for a recording `r`, that no session names. Each suits a whole table. */
export const IS_UNNAMED_SAMPLE: Fragment = sql`not exists (select from malware where malware_hash = samples.hash)`;
export const IS_UNNAMED_RECORDING: Fragment = sql`not exists (
  select from (select distinct unnest(s.recordings) as name, ${OWNER_OF_SESSION} as owner from sessions s
    where cardinality(s.recordings) > 0 and exists (select from recordings)) named
  where named.name = r.name and r.owner in ('', named.owner))`;
