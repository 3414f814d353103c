import type { Include } from '../records.js';
import { fieldsWhere, type FieldName, type FieldWork } from './fields.js';

const waitingFor = (work: FieldWork): FieldName[] => fieldsWhere((field) => field.waitsFor?.includes(work));

/** For each name in `store.unfinished`, what that work is still adding to stored sessions, or correcting in them. */
export const CHANGED_BY: Record<string, readonly (FieldName | Include)[]> = {
  tags: waitingFor('tags'),
  upgrade: [...waitingFor('upgrade'), 'attempt_time', 'malware_time', 'malware_size'],
};
