// Requests and draws sessions over time, for the overview and the profiles.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SECONDS_A_DAY, type Span } from '../../domain/time.js';
import { call, callForFile } from '../api/call.js';
import { moment } from '../api/moment.js';
import type { SeriesItem } from '../api/shapes.js';
import { usePart, useSummary } from '../api/summary.js';
import { useAnswer, type RequestState } from '../api/use-answer.js';
import { useScope } from '../api/use-scope.js';
import { bucketsOf, intervalFor, rangeOf, trimmed, type Bucket, type Interval } from '../state/buckets.js';
import { setRange } from '../state/navigation.js';
import { queryOf, type SelectionQuery } from '../state/selection.js';
import { elapsedDays, silentDays, silentHours } from '../state/silence.js';
import type { FileOffer } from '../ui/download.js';
import { TimeChart } from './time-chart.js';

export interface Series {
  asked: RequestState<{ data: SeriesItem[] }>;
  csv: FileOffer;
  /** `span`, `interval` and `buckets` belong to the answer on the screen, also while the next one is loading. */
  span: Span;
  interval: Interval;
  buckets: Bucket[];
}

export function useSeries(selected: SelectionQuery, span: Span, shortest?: Interval): Series {
  const interval = intervalFor(span, shortest);
  const query = { ...selected, interval };
  const asked = usePart(call('/timeseries', { query }), useSummary(), ({ series }) => ({ data: series! }));
  const items = asked.answer?.data;
  const drawn = useMemo(() => ({ span, interval, buckets: items ? bucketsOf(items, interval, span) : [] }), [items]);
  const csv: FileOffer = {
    name: 'timeseries.csv',
    noun: interval,
    rows: items?.length,
    request: (options) =>
      callForFile('/timeseries', { query: { ...query, metrics: ['sensors'], format: 'csv', ...options } }),
  };
  return { asked, csv, ...drawn };
}

export function SeriesChart({ series: { span, interval, buckets } }: { series: Series }): VNode {
  const at = moment.use()!;
  const days = elapsedDays(at, span);
  const { seesWholeSensors, busy } = useScope();
  const isHourly = seesWholeSensors && interval === 'hour' && days.first <= days.last;
  // Silence is judged without the filters, so one answer serves every click within these days.
  const query = queryOf({ ...rangeOf(days), filters: [] });
  const hours = useAnswer(
    call('/timeseries', { query: { ...query, interval: 'hour', metrics: ['sensors'] } }),
    isHourly,
  );
  const heard = hours.busy ? undefined : hours.answer?.data;
  const silences = useMemo(
    () => (!seesWholeSensors ? [] : heard ? silentHours(at, span, heard) : silentDays(at, span)),
    [seesWholeSensors, span, heard, at],
  );

  /** Zooming goes down one step at a time, so a week or a month opens as days, however few they are. */
  function onPick(picked: Span): void {
    const zoomed = trimmed(picked, at);
    const skipsDays = (interval === 'week' || interval === 'month') && intervalFor(zoomed) === 'hour';
    const hasSeveralDays = zoomed.last - zoomed.first >= SECONDS_A_DAY;
    setRange({ ...rangeOf(zoomed), per: skipsDays && hasSeveralDays ? 'day' : undefined });
  }

  return (
    <div ref={hours.element as never} aria-busy={busy || hours.busy}>
      <TimeChart {...{ buckets, silences, interval, onPick }} />
    </div>
  );
}
