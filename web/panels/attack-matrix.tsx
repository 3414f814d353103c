import type { VNode } from 'preact';
import { parentOf, TACTICS } from '../../domain/tags/techniques.js';
import { call } from '../api/call.js';
import { sessionsOf, type Item } from '../api/shapes.js';
import { useList } from '../api/summary.js';
import type { SelectionQuery } from '../state/selection.js';
import { count } from '../text/format.js';
import { ListEnd, useIsLong } from '../ui/list-end.js';
import { Notice } from '../ui/notice.js';
import { Panel } from '../ui/panel.js';
import { StoredText } from '../ui/stored-text.js';
import { FilterButton } from '../ui/value.js';
import { listCsv } from './ranking.js';
import { shadeOf } from './shades.js';

/**
 * The column for techniques without a tactic. An operator's own rule can name a technique that the service does not
 * know.
 */
const OTHER = 'Other';
const FEW = 3;

const EXPLANATION =
  'A figure in the panel is numberAttacks plus numberScans. A technique includes the sessions of its sub-techniques, ' +
  'so their figures must not be added up.';

const serves = ({ tactics = [] }: Item, tactic: string): boolean =>
  tactics.length === 0 ? tactic === OTHER : tactics.includes(tactic);

const isChildOf = (parent: Item, item: Item): boolean =>
  item !== parent && parentOf(item.technique!) === parent.technique;

/** A technique, with its sub-techniques below it. `items` are all techniques, the largest first. */
const Cell = ({ item, items }: { item: Item; items: Item[] }): VNode => (
  <li>
    <FilterButton
      field="technique"
      value={item.technique!}
      class={`technique shade-${shadeOf(sessionsOf(item), sessionsOf(items[0]!))}`}
    >
      <span class="name">{(item.name || 'Unnamed').split(/(?<=\/)/).map((part) => [part, <wbr />])}</span>{' '}
      <span class="aside">
        <StoredText text={item.technique!} />
      </span>{' '}
      <span class="count">{count(sessionsOf(item))}</span>
    </FilterButton>
    <ol aria-label={`Sub-techniques of ${item.technique}`}>
      {items
        .filter((other) => isChildOf(item, other))
        .map((child) => (
          <Cell key={child.technique} item={child} items={items} />
        ))}
    </ol>
  </li>
);

function Matrix({ items }: { items: Item[] }): VNode {
  const parents = items.filter((item) => !items.some((other) => isChildOf(other, item)));
  const columns = [...TACTICS, OTHER]
    .map((tactic) => ({ tactic, techniques: parents.filter((item) => serves(item, tactic)) }))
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
                <Cell key={item.technique} item={item} items={items} />
              ))}
            </ol>
          </div>
        ))}
      </div>
      {columns.some(({ techniques }) => techniques.length > FEW) && (
        <ListEnd list="technique">
          {isLong ? `All ${parents.length} techniques` : `The first ${FEW} of each tactic`}
        </ListEnd>
      )}
    </>
  );
}

export function AttackMatrix({ query }: { query: SelectionQuery }): VNode {
  const asked = useList(call('/techniques', { query }), 'lists', 'technique');
  const csv = { ...listCsv('technique', query, asked.answer?.data.length), explanation: EXPLANATION };
  return (
    <Panel
      title="ATT&CK"
      class="wide"
      note="MITRE’s techniques, by tactic. Each includes the sub-techniques below it."
      asked={asked}
      csv={csv}
    >
      {({ data }) => (data.length > 0 ? <Matrix items={data} /> : <Notice title="No technique in these sessions" />)}
    </Panel>
  );
}
