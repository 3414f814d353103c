import type { Include } from '../records.js';
import type { FieldName } from './fields.js';

/** What each name in `store.unfinished` is still adding to stored sessions, or correcting in them. */
export const CHANGED_BY: Record<string, readonly (FieldName | Include)[]> = {
  tags: ['tag', 'technique'],
  upgrade: [
    'attempt_password',
    'attempt_credentials',
    'attempt_method',
    'attempt_time',
    'command_url',
    'command_pattern',
    'command_count',
    'script_id',
    'honeypot',
    'tag',
    'technique',
    'session_stage',
    'planted_key',
    'event_type',
    'forwarding_port',
    'fetched_url',
    'malware_time',
    'malware_delivered',
  ],
};
