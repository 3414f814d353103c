import type { VNode } from 'preact';
import { TACTICS, tacticsOf } from '../../domain/tags/techniques.js';
import { call } from '../api/call.js';
import { sessionsOf, type Item } from '../api/shapes.js';
import { useAnswer } from '../api/use-answer.js';
import type { SelectionQuery } from '../state/selection.js';
import { count } from '../text/format.js';
import { ListEnd, useIsLong } from '../ui/list-end.js';
import { Notice } from '../ui/notice.js';
import { Panel } from '../ui/panel.js';
import { StoredText } from '../ui/stored-text.js';
import { FilterButton } from '../ui/value.js';
import { listCsv } from './ranking.js';
import { shadeOf } from './shades.js';

/** An operator's rule can name a technique that the built-in table lacks. */
const OTHER = 'Other';
const FEW = 3;

function serves({ technique }: Item, tactic: string): boolean {
  const tactics = tacticsOf(technique!);
  return tactics.length === 0 ? tactic === OTHER : tactics.includes(tactic);
}

const Cell = ({ item, largest }: { item: Item; largest: number }): VNode => (
  <li>
    <FilterButton
      field="technique"
      value={item.technique!}
      class={`technique shade-${shadeOf(sessionsOf(item), largest)}`}
    >
      <span class="name">{(item.name || 'Unnamed').split(/(?<=\/)/).map((part) => [part, <wbr />])}</span>{' '}
      <span class="aside">
        <StoredText text={item.technique!} />
      </span>{' '}
      <span class="count">{count(sessionsOf(item))}</span>
    </FilterButton>
  </li>
);

function Matrix({ items }: { items: Item[] }): VNode {
  const columns = [...TACTICS, OTHER]
    .map((tactic) => ({ tactic, techniques: items.filter((item) => serves(item, tactic)) }))
    .filter(({ techniques }) => techniques.length > 0);
  const isLong = useIsLong('technique');
  return (
    <>
      <div class="matrix">
        {columns.map(({ tactic, techniques }) => (
          <div key={tactic}>
            <h3>{tactic}</h3>
            <ol>
              {techniques.slice(0, isLong ? undefined : FEW).map((item) => (
                <Cell key={item.technique} item={item} largest={sessionsOf(items[0]!)} />
              ))}
            </ol>
          </div>
        ))}
      </div>
      {columns.some(({ techniques }) => techniques.length > FEW) && (
        <ListEnd list="technique">{isLong ? `All ${items.length}` : `The first ${FEW} of each tactic`}</ListEnd>
      )}
    </>
  );
}

export function AttackMatrix({ query }: { query: SelectionQuery }): VNode {
  const asked = useAnswer(call('/techniques', { query }));
  const csv = listCsv('technique', query, asked.answer?.data.length);
  return (
    <Panel title="ATT&CK" class="wide" note="MITRE’s techniques, by tactic" asked={asked} csv={csv}>
      {({ data }) => (data.length > 0 ? <Matrix items={data} /> : <Notice title="No technique in these sessions" />)}
    </Panel>
  );
}
