import type { VNode } from 'preact';
import { call } from '../api/call.js';
import { useAnswer } from '../api/use-answer.js';
import { escaped } from '../text/escape.js';
import { FilterButton } from '../ui/value.js';

const FEW = 3;

/** A session's tags. If there are too many, it shows the most telling: campaigns first, then the rarest behaviours. */
export function SessionTags({ tags }: { tags: string[] }): VNode | null {
  const { answer } = useAnswer(call('/tags', {}), tags.length > FEW);
  if (tags.length === 0) return null;
  const commonestFirst = answer?.data ?? [];
  function weight(tag: string): number {
    const index = commonestFirst.findIndex((item) => item.tag === tag);
    return commonestFirst[index]?.kind === 'campaign' ? commonestFirst.length + index : index;
  }
  const sorted = tags.toSorted((a, b) => weight(b) - weight(a));
  return (
    <div class="cell tags">
      {sorted.slice(0, FEW).map((tag) => (
        <FilterButton key={tag} field="tag" value={tag} class="value tag" />
      ))}
      {tags.length > FEW && (
        <span class="muted" title={escaped(sorted.slice(FEW).join(', '))}>
          +{tags.length - FEW}
        </span>
      )}
    </div>
  );
}
