// The product's own modules, but with no tags, techniques, event types, or facts of the new dimensions.
export * from '../../domain/session/fetches.js';
export * from '../../domain/session/planted-keys.js';
export * from '../../domain/session/fold.js';
export * from '../../domain/tags/tagger.js';
import { type Fold, fold as wholeFold } from '../../domain/session/fold.js';
import type { Tagger } from '../../domain/tags/tagger.js';

const NEW_FACTS = new Set(['planted_key', 'command_pattern', 'forwarding_port', 'fetched_url']);

export const keysIn = (): never[] => [];

export const fetchedUrlsIn = (): never[] => [];

export const createTagger = (): Tagger => ({
  tag: () => ({ tags: [], techniques: [] }),
  find: () => [],
  describe: () => undefined,
});

export function fold(...given: Parameters<typeof wholeFold>): Fold {
  const folded = wholeFold(...given);
  // The writer expects each session to have one.
  folded.summary.eventTypes = ['cowrie.session.connect'];
  folded.facts = folded.facts.filter(([field]) => !NEW_FACTS.has(field));
  return folded;
}
