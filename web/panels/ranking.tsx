// A panel that lists the commonest values of a field. The chosen tab and the list's length are part of the view's link.
import type { ComponentChildren, VNode } from 'preact';
import { parameterOf } from '../../domain/query/fields.js';
import { call, callForFile } from '../api/call.js';
import { risingCsv } from '../api/rising-csv.js';
import type { Item } from '../api/shapes.js';
import { useList } from '../api/summary.js';
import type { RequestState } from '../api/use-answer.js';
import type { operations } from '../generated/api.js';
import { listOf, pluralOf, type ShownField } from '../state/fields.js';
import { arrange, view } from '../state/navigation.js';
import type { Range, SelectionQuery } from '../state/selection.js';
import type { View } from '../state/view.js';
import { count } from '../text/format.js';
import type { FileOffer } from '../ui/download.js';
import { ListEnd, useIsLong } from '../ui/list-end.js';
import { Notice } from '../ui/notice.js';
import { Panel } from '../ui/panel.js';
import { RankedList } from './ranked-list.js';

export const FEW = 10;
const MANY = 100;

const SUM = 'A figure in the panel is numberAttacks plus numberScans.';
const RISING_ONLY =
  'The line also gives values that fell or stayed the same. The panel and its file keep those whose change is above 0.';

type ListOptions = Pick<NonNullable<operations['listTags']['parameters']['query']>, 'compare' | 'new'>;
export type ListQuery = SelectionQuery & ListOptions & { sort?: '-change' };

/** A list's name in the link. `prefix`, such as `rising-`, tells apart several lists of one field. */
const nameOf = (field: ShownField, prefix: string): string => prefix + parameterOf(field);

/** Which of a panel's tabs is chosen. */
export const tabOf = ({ tabs = [] }: View, fields: readonly ShownField[], prefix = ''): ShownField =>
  fields.find((field) => tabs.includes(nameOf(field, prefix))) ?? fields[0]!;

export function useTab(fields: ShownField[], prefix = ''): [ShownField, (field: ShownField) => void] {
  const current = view.use();
  const others = (current.tabs ?? []).filter((tab) => !fields.some((field) => nameOf(field, prefix) === tab));
  return [
    tabOf(current, fields, prefix),
    (field) => arrange({ tabs: field === fields[0] ? others : [...others, nameOf(field, prefix)] }),
  ];
}

/** How many rows to ask for. One more than is shown tells whether the list goes on. */
export const topOf = ({ more = [] }: View, field: ShownField, prefix = ''): number =>
  (more.includes(nameOf(field, prefix)) ? MANY : FEW) + 1;

/** What some lists show beside each value. */
const ASIDES: Partial<Record<ShownField, string[]>> = { src_asn: ['as_name'], malware_hash: ['sample'] };

const withAsides = (field: ShownField, query: ListQuery): ListQuery =>
  ({ ...query, include: ASIDES[field] }) as ListQuery;

export const listCsv = (field: ShownField, query: ListQuery, rows?: number, prefix = ''): FileOffer => ({
  name: `${prefix}${listOf(field).slice(1)}.csv`,
  noun: 'row',
  rows,
  explanation: query.compare ? `${SUM} ${RISING_ONLY}` : SUM,
  request(options) {
    const whole = callForFile(listOf(field), { query: { ...withAsides(field, query), format: 'csv', ...options } });
    return query.compare ? risingCsv(whole) : whole;
  },
});

interface RankingProps {
  field: ShownField;
  query: ListQuery;
  /** Another answer that already holds the first rows. The list's own request is then sent only for more rows. */
  known?: RequestState<{ data: Item[] }>;
  /** Whether `known` has every row. */
  isWhole?: boolean;
  prefix?: string;
  range?: Range;
  title?: string;
  tabs?: VNode;
  note?: ComponentChildren;
  class?: string;
  /** Shown above the rows. */
  children?: ComponentChildren;
}

export function Ranking({ field, query, known, isWhole, prefix = '', range, children, ...panel }: RankingProps): VNode {
  const name = nameOf(field, prefix);
  const isLong = useIsLong(name);
  const shown = isLong ? MANY : FEW;
  const isAsked = !known || (isLong && !isWhole);
  const own = call(listOf(field), { query: { ...withAsides(field, query), top: topOf(view.use(), field, prefix) } });
  const listed = useList(own, query.compare ? 'rising' : query.new ? 'new' : 'lists', field, isAsked);
  const latest: RequestState<{ data: Item[] }> = isAsked
    ? { ...listed, answer: listed.answer ?? known?.answer }
    : known;
  // Just after a change of tab, the answer is still the previous field's, and must not be shown.
  const asked = latest.answer?.data.every((item) => field in item) ? latest : { ...latest, answer: undefined };
  const items = (asked.answer?.data ?? []).filter((item) => item.change === undefined || Number(item.change) > 0);
  const goesOn = isAsked || isWhole ? items.length > shown : items.length >= FEW;
  const rows = isWhole || (!goesOn && !asked.busy) ? items.length : undefined;
  return (
    <Panel
      title={pluralOf(field)}
      {...panel}
      class={`ranked ${isLong ? 'long' : ''} ${panel.class ?? ''}`}
      asked={asked}
      csv={listCsv(field, query, asked.answer && rows, prefix)}
    >
      {() => (
        <>
          {children}
          {items.length === 0 && <Notice title="None in these sessions" />}
          {/* The key makes a new list for each selection, so that it is scrolled to the top. */}
          <RankedList key={asked.url} field={field} items={items.slice(0, shown)} range={range} />
          {(goesOn || isLong) && (
            <ListEnd list={name}>
              {goesOn ? `The first ${count(shown)}${isLong ? '; the CSV has all' : ''}` : `All ${count(items.length)}`}
            </ListEnd>
          )}
        </>
      )}
    </Panel>
  );
}

/** A ranking with one tab for each of `fields`. */
export function TopValues({
  fields,
  ...ranking
}: {
  fields: ShownField[];
  query: SelectionQuery;
  class?: string;
}): VNode {
  const [field, setField] = useTab(fields);
  const tabs = (
    <div class="tabs">
      {fields.map((tab) => (
        <button aria-pressed={tab === field} onClick={() => setField(tab)}>
          {pluralOf(tab)}
        </button>
      ))}
    </div>
  );
  return <Ranking field={field} tabs={fields[1] && tabs} {...ranking} />;
}
