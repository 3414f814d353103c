// The panels Rising, which compares a period with the one before it, and New, which lists values that first appeared in
// it.
import type { VNode } from 'preact';
import { SECONDS_A_DAY, type Span } from '../../domain/time.js';
import { moment } from '../api/moment.js';
import type { Moment } from '../api/shapes.js';
import { useScope, type Scope } from '../api/use-scope.js';
import { overlaps, rangeOf, spanOf } from '../state/buckets.js';
import { pluralOf, SHOWN_FIELDS, type ShownField } from '../state/fields.js';
import { queryOf, type Selection } from '../state/selection.js';
import { silentDays } from '../state/silence.js';
import type { View } from '../state/view.js';
import { period, spanLength } from '../text/format.js';
import { Ranking, tabOf, useTab } from './ranking.js';

const RECENT_DAYS = 7;

/** Commands are compared as scripts. A filter on `commands` matches parts, so it would select more than a row counts. */
const COMPARED = SHOWN_FIELDS.filter((field) => field !== 'commands');

/**
 * The period that the panels are about. A range without a start has nothing before it to compare with, so its last 7
 * days are used, or its last half if it is under two weeks long.
 */
export function comparedSpan(selection: Selection, at: Moment): Span {
  const span = spanOf(selection, at);
  // The period ends now at the latest, because future time would make it look quiet.
  const last = span.first <= at.now ? Math.min(span.last, at.now) : span.last;
  if (selection.start) return { first: span.first, last };
  const days = Math.min(RECENT_DAYS, Math.floor((span.last + 1 - span.first) / SECONDS_A_DAY / 2));
  return { first: last + 1 - Math.max(days, 1) * SECONDS_A_DAY, last };
}

export const nameOfRecent = (span: Span, at: Moment): string =>
  span.last === at.now ? `The last ${spanLength(span)}` : period(span);

/** Warns when a change may come from missing data, and not from attackers. */
function caveatOf(at: Moment, span: Span, scope: Scope): string | undefined {
  const before = { first: 2 * span.first - span.last - 1, last: span.first - 1 };
  const mostSensors = (within: Span): number =>
    at.days.reduce((most, day) => (overlaps(day, within) ? Math.max(most, day.sensors) : most), 0);
  const sessions = scope.isLimited ? 'The sessions that this key sees' : 'The stored sessions';
  if (mostSensors(before) === 0) return `${sessions} include none from the period before.`;
  if (before.first < at.days[0]!.first) return `${sessions} cover only a part of the period before.`;
  if (!scope.seesWholeSensors) return undefined;
  if (silentDays(at, before).length > 0) return 'A sensor was silent in the period before.';
  if (silentDays(at, span).length > 0) return 'A sensor was silent in this period.';
  return mostSensors(before) < mostSensors(span) ? 'There are more sensors than before.' : undefined;
}

const KINDS = {
  rising: { title: 'Rising', first: 'tag', asks: { compare: 'previous', sort: '-change' } },
  new: { title: 'New', first: 'attempt_password', asks: { new: true } },
} as const;

const tabsOf = (kind: keyof typeof KINDS): ShownField[] => [...new Set([KINDS[kind].first, ...COMPARED])];

export const trendFieldOf = (current: View, kind: keyof typeof KINDS): ShownField =>
  tabOf(current, tabsOf(kind), `${kind}-`);

export function Trend({ kind, selection }: { kind: keyof typeof KINDS; selection: Selection }): VNode {
  const { title, asks } = KINDS[kind];
  const prefix = `${kind}-`;
  const [field, setField] = useTab(tabsOf(kind), prefix);
  const at = moment.use()!;
  const span = comparedSpan(selection, at);
  const range = rangeOf(span);
  const scope = useScope();
  const isFirst = span.first <= at.days[0]!.first;
  const caveat =
    kind === 'rising' ? caveatOf(at, span, scope) : isFirst && 'There are no earlier sessions to compare with.';
  const basis =
    kind === 'rising'
      ? `, against the ${spanLength(span)} before.`
      : selection.filters.length > 0 || scope.isLimited
        ? ': new to this selection. Other sessions may have had them before.'
        : ', against all time before.';
  const note = (
    <select
      class="inline"
      aria-label={`${title} values of`}
      onChange={(event) => setField(event.currentTarget.value as ShownField)}
    >
      {COMPARED.map((one) => (
        <option value={one} selected={one === field}>
          {pluralOf(one)}
        </option>
      ))}
    </select>
  );
  const query = { ...queryOf({ ...selection, ...range }), ...asks };
  const subject = selection.start ? 'This range' : nameOfRecent(span, at);
  return (
    <Ranking class="trend" {...{ title, note, field, query, prefix, range }}>
      <p class="basis" title={period(span)}>
        {subject}
        {basis} {caveat && <span class="caveat">{caveat}</span>}
      </p>
    </Ranking>
  );
}
