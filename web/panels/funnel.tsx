import type { VNode } from 'preact';
import { FIELDS as API_FIELDS } from '../../domain/query/fields.js';
import { call } from '../api/call.js';
import { sessionsOf, type Item } from '../api/shapes.js';
import { useAnswer } from '../api/use-answer.js';
import { addFilter } from '../state/navigation.js';
import type { SelectionQuery } from '../state/selection.js';
import { count, share } from '../text/format.js';
import { Panel } from '../ui/panel.js';
import { listCsv } from './ranking.js';

/** From the first to the furthest. */
const STAGES = API_FIELDS.session_stage.choices!;

const REACHED: Record<string, string> = {
  scan: 'Connected',
  refused: 'Attacked',
  'logged-in': 'Logged in',
  commands: 'Ran commands',
  delivery: 'Fetched or uploaded',
};

function Step({ place, items }: { place: number; items: Item[] }): VNode {
  const sessionsIn = (stages: readonly string[]): number =>
    items.reduce((sum, item) => (stages.includes(item.session_stage!) ? sum + sessionsOf(item) : sum), 0);
  const values = STAGES.slice(place);
  const [sessions, all] = [sessionsIn(values), sessionsIn(STAGES)];
  const title = `Filter by Stage: ${values.join(' or ')}`;
  const onClick = (): void => addFilter({ field: 'session_stage', values });
  return (
    <li>
      <button class="value" {...(place === 0 ? { disabled: true } : { title, onClick })}>
        <span class="name">{REACHED[values[0]!]}</span> <span class="aside">{share(sessions, all)}</span>{' '}
        <span class="count">{count(sessions)}</span>
        <span class="track" aria-hidden="true">
          <i class={`shade-${place + 1}`} style={{ width: `${(100 * sessions) / (all || 1)}%` }} />
        </span>
      </button>
    </li>
  );
}

export function Funnel({ query }: { query: SelectionQuery }): VNode {
  const asked = useAnswer(call('/session-stages', { query }));
  return (
    <Panel title="Stages" class="ranked" asked={asked} csv={listCsv('session_stage', query, asked.answer?.data.length)}>
      {({ data }) => (
        <>
          <p class="basis">Sessions that got this far, or further.</p>
          <ol class="funnel">
            {STAGES.map((_, place) => (
              <Step place={place} items={data} />
            ))}
          </ol>
        </>
      )}
    </Panel>
  );
}
