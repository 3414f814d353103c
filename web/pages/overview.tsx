import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { renewAll } from '../api/cache.js';
import { call } from '../api/call.js';
import { useFinished } from '../api/health.js';
import { moment } from '../api/moment.js';
import { entriesOf, SummaryContext, useList, type Summarised } from '../api/summary.js';
import { useAnswer } from '../api/use-answer.js';
import { AttackMatrix } from '../panels/attack-matrix.js';
import { Funnel } from '../panels/funnel.js';
import { Highlights } from '../panels/highlights.js';
import { listCsv, Ranking, tabOf, topOf, TopValues } from '../panels/ranking.js';
import { SessionTable } from '../panels/session-table.js';
import { Traffic } from '../panels/traffic.js';
import { comparedSpan, Trend, trendFieldOf } from '../panels/trends.js';
import { WorldMap } from '../panels/world-map.js';
import { intervalFor, rangeOf, secondsOf, spanOf, storedSpan } from '../state/buckets.js';
import { SHOWN_FIELDS, type ShownField } from '../state/fields.js';
import { view } from '../state/navigation.js';
import { queryOf, type Selection, type SelectionQuery } from '../state/selection.js';
import { Panel } from '../ui/panel.js';

/** The rankings, each with its tabs. */
const TABS = {
  tags: ['tag'],
  networks: ['src_asn', 'src_network'],
  addresses: ['src_ip'],
  usernames: ['attempt_username'],
  passwords: ['attempt_password', 'attempt_credentials'],
  clients: ['client_version', 'client_hassh'],
  scripts: ['script_id', 'command_pattern', 'command_line', 'planted_key', 'command_url', 'forwarding_target'],
  files: ['malware_hash', 'malware_filename', 'download_url', 'malware_kind', 'malware_architecture'],
  sensors: ['sensor', 'protocol', 'dst_port'],
} satisfies Record<string, ShownField[]>;

/** These lists are shown whole. The numbers are above how many values there can be. */
const WHOLE_LISTS = { session_stage: 10, src_country: 300, technique: 300 };

/** Asks for all that the panels show. A list that background work is still filling in would fail the whole summary. */
function useOverview(selection: Selection): Summarised {
  const [current, at, finished] = [view.use(), moment.use()!, useFinished(SHOWN_FIELDS)];
  const sized = (fields: ShownField[], prefix = ''): [ShownField, number][] =>
    fields.map((field) => [field, topOf(current, field, prefix)]);
  const ready = (lists: [string, number][]): Summarised['lists']['lists'] =>
    Object.fromEntries(lists.filter(([field]) => finished.includes(field as ShownField)));
  const lists = {
    lists: ready([...Object.entries(WHOLE_LISTS), ...sized(Object.values(TABS).map((tabs) => tabOf(current, tabs)))]),
    rising: ready(sized([trendFieldOf(current, 'rising')], 'rising-')),
    new: ready(sized([trendFieldOf(current, 'new')], 'new-')),
  };
  const compared = rangeOf(comparedSpan(selection, at));
  const asked = useAnswer(
    call('/summary', {
      query: {
        ...queryOf(selection),
        interval: intervalFor(spanOf(selection, at), selection.per),
        lists: entriesOf(lists.lists),
        rising: entriesOf(lists.rising),
        new: entriesOf(lists.new),
        'trend-start': compared.start,
        'trend-end': compared.end,
        include: ['as_name', 'sample'],
      },
    }),
  );

  // The chart's range and the trends' period follow from the stored days, so sessions beyond those need a new moment.
  const { firstSeen, lastSeen } = (!asked.busy && asked.answer?.data.totals) || {};
  useEffect(() => {
    const { first, last } = storedSpan(at);
    if (firstSeen && (secondsOf(firstSeen) < first || secondsOf(lastSeen!) > last)) renewAll();
  }, [firstSeen, lastSeen]);
  return { asked, lists };
}

function Countries({ query }: { query: SelectionQuery }): VNode {
  const countries = call('/origin-countries', { query });
  const [forMap, forList] = [useList(countries, 'lists', 'src_country'), useList(countries, 'lists', 'src_country')];
  const located = forMap.answer?.data.filter((item) => item.src_country !== 'Unknown').length;
  const note = located ? `${located} ${located === 1 ? 'country' : 'countries'}` : undefined;
  const csv = listCsv('src_country', query, forMap.answer?.data.length);
  return (
    <>
      <Panel title="Origins" class="half map" asked={forMap} {...{ note, csv }}>
        {({ data }) => <WorldMap items={data} />}
      </Panel>
      <Ranking field="src_country" query={query} known={forList} isWhole />
    </>
  );
}

const Breakdowns = ({ selection, query }: { selection: Selection; query: SelectionQuery }): VNode => (
  <>
    <Highlights selection={selection} isPreview />
    <Funnel selection={selection} />
    <Ranking field="tag" query={query}>
      <p class="basis">What sessions did, and whose work they are.</p>
    </Ranking>
    <Trend kind="rising" selection={selection} />
    <Trend kind="new" selection={selection} />
    <Countries query={query} />
    <TopValues query={query} fields={TABS.networks} />
    <AttackMatrix query={query} />
    <TopValues query={query} fields={TABS.addresses} />
    <TopValues query={query} fields={TABS.usernames} />
    <TopValues query={query} fields={TABS.passwords} />
    <TopValues query={query} fields={TABS.clients} />
    <TopValues query={query} fields={TABS.scripts} class="half" />
    <TopValues query={query} fields={TABS.files} />
    <TopValues query={query} fields={TABS.sensors} />
    <SessionTable selection={selection} size={10} isPreview />
  </>
);

export function Overview({ selection }: { selection: Selection }): VNode {
  const summary = useOverview(selection);
  // If the summary fails, only the first panel is shown, so that the message appears once.
  return (
    <SummaryContext.Provider value={summary}>
      <div class="grid">
        <Traffic selection={selection} />
        {!summary.asked.failure && <Breakdowns selection={selection} query={queryOf(selection)} />}
      </div>
    </SummaryContext.Provider>
  );
}
