import type { VNode } from 'preact';
import { call } from '../api/call.js';
import { moment } from '../api/moment.js';
import { useSummary } from '../api/summary.js';
import { spanOf } from '../state/buckets.js';
import { queryOf, type Selection } from '../state/selection.js';
import { count, period, share } from '../text/format.js';
import { Figure } from '../ui/figure.js';
import { Panel } from '../ui/panel.js';
import { FilterButton } from '../ui/value.js';
import { NoMatches } from './no-matches.js';
import { SeriesChart, useSeries } from './series.js';

export const TypeFigures = ({ attacks, scans }: { attacks: number; scans: number }): VNode => (
  <>
    <Figure label="Sessions">{count(attacks + scans)}</Figure>
    <Figure label="Attacks" swatch="attack" detail={share(attacks, attacks + scans)}>
      <FilterButton field="traffic_type" value="attack">
        {count(attacks)}
      </FilterButton>
    </Figure>
    <Figure label="Scans" swatch="scan" detail={share(scans, attacks + scans)}>
      <FilterButton field="traffic_type" value="scan">
        {count(scans)}
      </FilterButton>
    </Figure>
  </>
);

export function Traffic({ selection }: { selection: Selection }): VNode {
  const query = queryOf(selection);
  const series = useSeries(query, spanOf(selection, moment.use()!), selection.per);
  const { asked, csv, span } = series;
  const totals = useSummary()!.answer?.data.totals;
  const also = (['/attempts', '/malware'] as const).map((path) => call(path, { query: { ...query, limit: 0 } }));
  return (
    <Panel title="Traffic" class="traffic wide" note={asked.answer && period(span)} {...{ asked, also, csv }}>
      {({ data }) =>
        data.length === 0 ? (
          <NoMatches />
        ) : (
          <>
            <dl class="figures">
              <TypeFigures attacks={Number(totals!.numberAttacks)} scans={Number(totals!.numberScans)} />
              <Figure label="Login attempts">{count(totals!.numberAttempts)}</Figure>
              <Figure label="File deliveries">{count(totals!.numberMalware)}</Figure>
            </dl>
            <SeriesChart series={series} />
          </>
        )
      }
    </Panel>
  );
}
