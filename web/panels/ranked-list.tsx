import type { VNode } from 'preact';
import { sessionsOf, type Item } from '../api/shapes.js';
import type { ShownField } from '../state/fields.js';
import type { Range } from '../state/selection.js';
import { bytes, count } from '../text/format.js';
import { StoredText } from '../ui/stored-text.js';
import { FilterButton, PageLink, ValueText } from '../ui/value.js';

interface RankedListProps {
  field: ShownField;
  items: Item[];
  /** The range that the items were counted over, if it differs from the view's. */
  range?: Range;
}

const Bar = ({ attacks, scans, largest }: { attacks: number; scans: number; largest: number }): VNode => (
  <span class="bar" aria-hidden="true">
    <i class="attack" style={{ width: `${(100 * attacks) / (largest || 1)}%` }} />
    <i class="scan" style={{ width: `${(100 * scans) / (largest || 1)}%` }} />
  </span>
);

function Row({ field, item, largest, range }: Omit<RankedListProps, 'items'> & { item: Item; largest: number }): VNode {
  const value = item[field]!;
  const file = item.malware_size !== undefined && `${item.malware_kind}, ${bytes(item.malware_size)}`;
  const aside = file || item.as_name || item.name || item.comment || (item.kind === 'campaign' && item.kind);
  return (
    <li>
      <FilterButton field={field} value={value} range={range} hint={item.description ?? item.example}>
        <Bar attacks={Number(item.numberAttacks)} scans={Number(item.numberScans)} largest={largest} />
        <span class={item.example === undefined ? 'name' : 'name mono'}>
          {item.example === undefined ? <ValueText field={field} value={value} /> : <StoredText text={item.example} />}
        </span>{' '}
        {aside && (
          <span class="aside">
            <StoredText text={aside} length={60} />{' '}
          </span>
        )}
        {item.change !== undefined && <span class="change">+{count(item.change)} </span>}
        <span class="count">{count(sessionsOf(item))}</span>
      </FilterButton>
      <PageLink field={field} value={value} />
    </li>
  );
}

export function RankedList({ items, ...list }: RankedListProps): VNode {
  const largest = Math.max(...items.map(sessionsOf));
  return (
    <ol class="ranking">
      {items.map((item) => (
        <Row key={item[list.field]} item={item} largest={largest} {...list} />
      ))}
    </ol>
  );
}
