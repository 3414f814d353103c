import type { VNode } from 'preact';
import { setFilters, setRange, view } from '../state/navigation.js';
import { Notice } from '../ui/notice.js';

export function NoMatches(): VNode {
  const { start, end, filters } = view.use();
  return (
    <Notice title="No sessions match">
      <p>
        {filters.length > 0
          ? 'No session of this time range passes every filter.'
          : 'None is stored for this time range.'}
      </p>
      <div class="row">
        {(start ?? end) && (
          <button class="button" onClick={() => setRange({})}>
            Show all time
          </button>
        )}
        {filters.length > 0 && (
          <button class="button" onClick={() => setFilters(filters.slice(0, -1))}>
            Remove the last filter
          </button>
        )}
      </div>
    </Notice>
  );
}
