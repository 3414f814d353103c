import { PROFILE_FIELDS } from './fields.js';
import { takeKeyFromLink } from './key.js';
import { observable } from './observable.js';
import { filterOn, withFilter, type Filter, type Range, type Selection } from './selection.js';
import { isProfile, linkTo, parseView, type PageName, type View } from './view.js';

export const view = observable<View>(parseView(''));

function readLocation(): void {
  takeKeyFromLink();
  view.set(parseView(location.hash));
}

export function followLocation(): void {
  readLocation();
  addEventListener('popstate', readLocation);
}

export function go(next: View): void {
  const { page, subject } = view.get();
  if (linkTo(next) !== location.hash) history.pushState(null, '', linkTo(next));
  if (next.page !== page || next.subject !== subject) scrollTo(0, 0);
  readLocation();
}

/** Changes the panels' tabs or lengths. The link records that, but the browser's history gets no new entry. */
export function arrange(panels: Pick<View, 'tabs' | 'more'>): void {
  history.replaceState(null, '', linkTo({ ...view.get(), ...panels }));
  readLocation();
}

/** The view that shows a selection on the overview or in the table of sessions. */
export const pageOf = ({ start, end, per, filters }: Selection, page: PageName): View => ({
  page,
  start,
  end,
  per,
  filters,
});

export const pageAbout = (page: PageName, subject: string): View => ({ page, subject, filters: [] });

/**
 * The sessions that a view counts. For the page of one session that is all sessions, so a click on one of its values
 * finds every session with that value.
 */
export function selectionOf(shown: View): Selection {
  const { page, subject } = shown;
  if (subject === undefined || !isProfile(page)) return shown;
  return { filters: [filterOn(PROFILE_FIELDS[page], subject)] };
}

/**
 * The view that a new filter or range applies to. A page about one session or value has no filter bar, so from there it
 * is the overview.
 */
function narrowable(): View {
  const current = view.get();
  if (current.subject !== undefined) return pageOf(selectionOf(current), 'overview');
  return { ...current, pageNumber: undefined };
}

export const setFilters = (filters: Filter[]): void => go({ ...narrowable(), filters });

export const setRange = ({ start, end, per }: Range): void => go({ ...narrowable(), start, end, per });

export const addFilter = (filter: Filter, range?: Range): void =>
  go({ ...narrowable(), ...range, filters: withFilter(narrowable().filters, filter) });
