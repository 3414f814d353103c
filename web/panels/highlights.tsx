// The sessions that brought something new: the leading ones on the overview, and all of them on a page of their own.
import type { VNode } from 'preact';
import { titleOf, FIRST_FIELDS, nounOf } from '../../domain/highlights/highlight.js';
import { call } from '../api/call.js';
import { moment } from '../api/moment.js';
import type { Highlight } from '../api/shapes.js';
import { useAnswer } from '../api/use-answer.js';
import { rangeOf, secondsOf } from '../state/buckets.js';
import { go, pageAbout, pageOf, view } from '../state/navigation.js';
import { queryOf, type Selection } from '../state/selection.js';
import { count, counted, dateTime } from '../text/format.js';
import { Link } from '../ui/link.js';
import { ListEnd, useIsLong } from '../ui/list-end.js';
import { Notice } from '../ui/notice.js';
import { Panel } from '../ui/panel.js';
import { StoredText } from '../ui/stored-text.js';
import { FilterButton, Value } from '../ui/value.js';
import { comparedSpan, nameOfRecent } from './trends.js';

const SIZES = { preview: 4, page: 100, long: 1000 };
const VALUES_A_FIELD = 3;
const ORDERS = { '': 'Most telling first', '-timestamp': 'Newest first', timestamp: 'Oldest first' };

function Firsts({ firsts, numberFirsts }: Highlight): VNode {
  return (
    <ul class="firsts">
      {FIRST_FIELDS.flatMap((field) => {
        const shown = firsts.filter((first) => first.field === field).slice(0, VALUES_A_FIELD);
        const more = Number(numberFirsts[field] ?? 0) - shown.length;
        return shown.map(({ value, malware_hash, numberSessions }, place) => (
          <li>
            <span class="muted">{nounOf(field)}</span>
            <Value field={field} value={malware_hash ?? value} />
            <span class="muted">
              {counted(Number(numberSessions), 'session')}
              {more > 0 && place === shown.length - 1 && `; ${count(more)} more ${nounOf(field)}${more > 1 ? 's' : ''}`}
            </span>
          </li>
        ));
      })}
    </ul>
  );
}

function Item({ highlight, isPreview }: { highlight: Highlight; isPreview?: boolean }): VNode {
  const { session, timestamp, src_ip, src_country, sensor, commands } = highlight;
  return (
    <li>
      <Link to={pageAbout('session', session)}>{titleOf(highlight)}</Link>
      <div class="origin">
        <span class="muted">{dateTime(secondsOf(timestamp))}</span>
        <FilterButton field="src_ip" value={src_ip} />
        {src_country !== 'Unknown' && <FilterButton field="src_country" value={src_country} />}
        <FilterButton field="sensor" value={sensor} />
      </div>
      {commands && (
        <p class="typed mono">
          <StoredText text={commands} length={isPreview ? 160 : 300} />
        </p>
      )}
      {!isPreview && <Firsts {...highlight} />}
    </li>
  );
}

export function Highlights({ selection, isPreview }: { selection: Selection; isPreview?: boolean }): VNode {
  const current = view.use();
  const isLong = useIsLong('highlights');
  const top = SIZES[isPreview ? 'preview' : isLong ? 'long' : 'page'];
  const sort = !isPreview && (current.sort === 'timestamp' || current.sort === '-timestamp') ? current.sort : undefined;
  // Over all time, the store's first day would lead for ever.
  const at = moment.use()!;
  const recent = isPreview && !selection.start ? comparedSpan(selection, at) : undefined;
  const query = queryOf({ ...selection, ...(recent && rangeOf(recent)) });
  const asked = useAnswer(call('/highlights', { query: { ...query, top, sort } }));
  const note = `${recent ? `${nameOfRecent(recent, at)}: sessions` : 'Sessions'} that brought what no earlier one had`;
  const actions = isPreview ? (
    <Link to={pageOf(current, 'highlights')}>All highlights</Link>
  ) : (
    <select
      class="inline"
      aria-label="Order"
      onChange={(event) => go({ ...current, sort: event.currentTarget.value || undefined })}
    >
      {Object.entries(ORDERS).map(([value, words]) => (
        <option value={value} selected={value === (sort ?? '')}>
          {words}
        </option>
      ))}
    </select>
  );
  return (
    <Panel title="Highlights" class="wide" {...{ note, asked, actions }}>
      {({ data }) => (
        <>
          {data.length === 0 && <Notice title="None of these sessions brought anything new" />}
          <ol class={isPreview ? 'highlights preview' : 'highlights'}>
            {data.map((highlight) => (
              <Item key={highlight.session} {...{ highlight, isPreview }} />
            ))}
          </ol>
          {!isPreview && data.length >= SIZES.page && (
            <ListEnd list="highlights">
              {data.length < top
                ? `All ${count(data.length)}`
                : `The first ${count(top)}; a shorter range shows others`}
            </ListEnd>
          )}
        </>
      )}
    </Panel>
  );
}
