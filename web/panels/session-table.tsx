import type { VNode } from 'preact';
import { call } from '../api/call.js';
import { useFinished } from '../api/health.js';
import { sessionsOf } from '../api/shapes.js';
import { useSummary } from '../api/summary.js';
import { useAnswer } from '../api/use-answer.js';
import { go, pageOf, view } from '../state/navigation.js';
import { queryOf, type Selection } from '../state/selection.js';
import { counted } from '../text/format.js';
import { Icon } from '../ui/icon.js';
import { Link } from '../ui/link.js';
import { Pager, PastTheEnd } from '../ui/pager.js';
import { Panel } from '../ui/panel.js';
import { ExportButton } from './export.js';
import { NoMatches } from './no-matches.js';
import { SessionRow } from './session-row.js';

const SORTS = ['-timestamp', 'timestamp', '-duration', 'duration'] as const;
type Sort = (typeof SORTS)[number];

function SortHeading({ field, sort, label }: { field: 'timestamp' | 'duration'; sort?: Sort; label: string }): VNode {
  const direction = sort === field ? 'ascending' : sort === `-${field}` ? 'descending' : undefined;
  const next = direction === 'descending' ? field : `-${field}`;
  return (
    <th class={field === 'timestamp' ? 'time' : field} aria-sort={direction}>
      {sort ? (
        <button onClick={() => go({ ...view.get(), sort: next, pageNumber: undefined })}>
          {label}
          {direction && <Icon name={direction === 'ascending' ? 'up' : 'down'} />}
        </button>
      ) : (
        label
      )}
    </th>
  );
}

interface SessionTableProps {
  selection: Selection;
  size: number;
  /** Shows only the newest sessions, with a link to the rest. */
  isPreview?: boolean;
}

export function SessionTable({ selection, size, isPreview }: SessionTableProps): VNode {
  const current = view.use();
  const sort = isPreview ? undefined : (SORTS.find((known) => known === current.sort) ?? SORTS[0]);
  const offset = isPreview ? 0 : ((current.pageNumber ?? 1) - 1) * size;
  const query = queryOf(selection);
  const include = useFinished(['script_id', 'tag', 'event_type', 'attempt_method']);
  const asked = useAnswer(
    call('/sessions', { query: { ...query, sort: sort ?? SORTS[0], limit: size, offset, include } }),
  );
  const total = asked.answer?.pagination.totalRecords ?? 0;
  const pager = <Pager pagination={asked.answer?.pagination} />;
  const actions = (
    <>
      {isPreview ? <Link to={pageOf(current, 'sessions')}>All sessions</Link> : pager}
      <ExportButton query={query} />
    </>
  );
  // On the overview, the number is that of the other panels, although the rows are a request of their own.
  const totals = useSummary()?.answer?.data.totals;
  const note = isPreview
    ? totals && counted(sessionsOf(totals), 'session')
    : asked.answer && total <= size && counted(total, 'session');

  return (
    <Panel title={isPreview ? 'Latest sessions' : 'Sessions'} class="wide listing" {...{ asked, actions, note }}>
      {({ data }) => {
        if (data.length === 0) return total > 0 ? <PastTheEnd noun="session" /> : <NoMatches />;
        return (
          <>
            <table class="sessions">
              <thead>
                <tr>
                  <SortHeading field="timestamp" label="Time (UTC)" sort={sort} />
                  {['Type', 'Address', 'Country', 'Sensor', 'Protocol', 'Login', 'Activity'].map((label) => (
                    <th class={label.toLowerCase()}>{label}</th>
                  ))}
                  <SortHeading field="duration" label="Duration" sort={sort} />
                </tr>
              </thead>
              <tbody>
                {data.map((session) => (
                  <SessionRow key={session.session_id} session={session} filters={selection.filters} />
                ))}
              </tbody>
            </table>
            {!isPreview && pager}
          </>
        );
      }}
    </Panel>
  );
}
