import type { VNode } from 'preact';
import { health, isDown } from '../api/health.js';

/**
 * The background work that changes figures. Building the column store is not listed, because it only makes answers
 * slower.
 */
const UNFINISHED: Record<string, string> = {
  import: 'logs are being imported',
  upgrade: 'the store is being upgraded',
  tags: 'sessions are being tagged anew',
  locations: 'sessions are being located',
  'sensor-settings': 'sensor settings are being applied',
  hiding: 'sensor settings are being applied',
  samples: 'captured files are being added',
  prune: 'sessions are being pruned',
  repair: 'counts are being repaired',
};

export function ServiceNotices(): VNode {
  const work = [...new Set(health.use()?.unfinished?.flatMap((name) => UNFINISHED[name] ?? []))];
  const text = isDown.use()
    ? 'The service or its database is not answering. The page goes on by itself when it does.'
    : work.length > 0 && `Figures are not final: ${work.join(', and ')}. The page renews itself when that is done.`;
  return (
    <section aria-label="Service">
      <p class={text ? 'service-notice' : 'unseen'} role="status">
        {text}
      </p>
    </section>
  );
}
