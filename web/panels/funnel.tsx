import type { VNode } from 'preact';
import { call } from '../api/call.js';
import { localCsv } from '../api/local-csv.js';
import type { Item } from '../api/shapes.js';
import { useList } from '../api/summary.js';
import { setFilters } from '../state/navigation.js';
import { isPlain, queryOf, withFilter, type Filter, type Selection } from '../state/selection.js';
import { describeStep, stepOf, STEPS, type FunnelStep } from '../state/stages.js';
import { count, share } from '../text/format.js';
import type { FileOffer } from '../ui/download.js';
import { Panel } from '../ui/panel.js';

const EXPLANATION =
  'The line counts each session once, under the furthest stage that it reached. A figure in the panel and its file ' +
  'adds up numberAttacks and numberScans of one stage and all later ones: “Logged in” is logged-in + commands + delivery.';

function countsOf(
  { stages }: FunnelStep,
  items: Item[],
): { sessions: number; numberAttacks: number; numberScans: number } {
  const reached = items.filter((item) => stages.includes(item.session_stage!));
  const sum = (figure: keyof Item): number => reached.reduce((total, item) => total + Number(item[figure]), 0);
  const [numberAttacks, numberScans] = [sum('numberAttacks'), sum('numberScans')];
  return { sessions: numberAttacks + numberScans, numberAttacks, numberScans };
}

function StepRow({ step, items, filters }: { step: FunnelStep; items: Item[]; filters: Filter[] }): VNode {
  const [sessions, all] = [countsOf(step, items).sessions, countsOf(STEPS[0]!, items).sessions];
  const chip = filters.find((filter) => isPlain(filter) && stepOf(filter));
  const filter: Filter = { field: 'session_stage', values: step.stages };
  // A step above the chosen one would select more sessions than it shows.
  const isOffered = step !== STEPS[0] && step.stages.length <= (chip?.values.length ?? Infinity);
  const title = `Filter by Stage: ${describeStep(step)}`;
  const onClick = (): void =>
    setFilters(chip ? filters.with(filters.indexOf(chip), filter) : withFilter(filters, filter));
  return (
    <li>
      <button class="value" {...(isOffered ? { title, onClick } : { disabled: true })}>
        <span class="name">{step.name}</span> <span class="aside">{share(sessions, all)}</span>{' '}
        <span class="count">{count(sessions)}</span>
        <span class="track" aria-hidden="true">
          <i class={`shade-${STEPS.indexOf(step) + 1}`} style={{ width: `${(100 * sessions) / (all || 1)}%` }} />
        </span>
      </button>
    </li>
  );
}

export function Funnel({ selection }: { selection: Selection }): VNode {
  const request = call('/session-stages', { query: queryOf(selection) });
  const csv: FileOffer = {
    name: 'stages.csv',
    noun: 'row',
    rows: STEPS.length,
    isLocal: true,
    explanation: EXPLANATION,
    request: () =>
      localCsv(request, ({ data }) =>
        STEPS.map((step) => ({ reached: step.name, ...countsOf(step, data), session_stages: step.stages })),
      ),
  };
  return (
    <Panel title="Stages" class="ranked" asked={useList(request, 'lists', 'session_stage')} csv={csv}>
      {({ data }) => (
        <>
          <p class="basis">Sessions that got this far, or further.</p>
          <ol class="funnel">
            {STEPS.map((step) => (
              <StepRow step={step} items={data} filters={selection.filters} />
            ))}
          </ol>
        </>
      )}
    </Panel>
  );
}
