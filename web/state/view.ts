// A view is everything that the page shows. It is written in the URL's fragment, which never reaches a server's log.
import { parameterOf } from '../../domain/query/fields.js';
import { isShownField, PROFILE_FIELDS, type ProfileName } from './fields.js';
import type { Filter, Selection } from './selection.js';

/** The pages that show a selection, in the order of the menu. */
export const SELECTION_PAGES = ['overview', 'highlights', 'sessions', 'report'] as const;
const SESSION_PAGES = ['session', 'session-report'] as const;

export type PageName = (typeof SELECTION_PAGES)[number] | (typeof SESSION_PAGES)[number] | ProfileName;

export const isProfile = (page: PageName): page is ProfileName => page in PROFILE_FIELDS;

/** A view has either a subject, or a time range and filters. */
export interface View extends Selection {
  page: PageName;
  /** The session or the value that the page is about. */
  subject?: string;
  sort?: string;
  /** The page of the table or the timeline, counted from 1. */
  pageNumber?: number;
  /** The chosen tab of each panel that does not show its first one. */
  tabs?: string[];
  /** The lists that show up to 100 rows instead of 10. */
  more?: string[];
  /**
   * Parts of the link that were not understood. The page names them, so that nobody takes them for filters that hold.
   */
  ignored?: string[];
}

const OWN_PARAMETERS = ['start', 'end', 'per', 'sort', 'page', 'tab', 'more'];

/**
 * `!name=value` excludes, and `name*=value` matches a beginning. A repeated `name` or `!name` is one filter with
 * several values, so further filters of the same kind are numbered: `name.2`, `name.3` and so on.
 */
function parseFilters(parameters: URLSearchParams): { filters: Filter[]; ignored: string[] } {
  const filters: Filter[] = [];
  const ignored: string[] = [];
  const byName = new Map<string, Filter>();
  for (const [name, value] of parameters) {
    const [, negated, parameter = '', cut] = /^(!?)([a-z-]+)(?:\.\d+)?(\*?)$/.exec(name) ?? [];
    const field = parameter.replaceAll('-', '_');
    if (byName.has(name)) {
      byName.get(name)!.values.push(value);
    } else if (isShownField(field)) {
      const filter = { field, values: [value], negated: negated === '!', cut: cut === '*' };
      filters.push(filter);
      if (!filter.cut) byName.set(name, filter);
    } else if (!OWN_PARAMETERS.includes(name)) {
      ignored.push(name);
    }
  }
  return { filters, ignored };
}

function filterPairs(filters: Filter[]): string[][] {
  const nameOf = ({ field, negated }: Filter): string => (negated ? '!' : '') + parameterOf(field);
  return filters.flatMap((filter, index) => {
    const earlier = filters.slice(0, index).filter((other) => !other.cut && nameOf(other) === nameOf(filter)).length;
    const suffix = filter.cut ? '*' : earlier > 0 ? `.${earlier + 1}` : '';
    return filter.values.map((value) => [nameOf(filter) + suffix, value]);
  });
}

/** A `+` stays a `+`, as in a pasted password or time zone. Only HTML forms mean a space by it. */
const parametersOf = (search: string): URLSearchParams => new URLSearchParams(search.replaceAll('+', '%2B'));

const decode = (text: string): string => parametersOf(`=${text.replaceAll('&', '%26')}`).get('') ?? '';

export function parseView(fragment: string): View {
  const [, name = '', subject = '', search = ''] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(fragment)!;
  const pages: readonly string[] =
    subject === '' ? SELECTION_PAGES : [...SESSION_PAGES, ...Object.keys(PROFILE_FIELDS)];
  const page = pages.includes(name) ? (name as PageName) : undefined;
  const parameters = parametersOf(search);
  const { filters, ignored } = parseFilters(parameters);
  const pageNumber = parameters.get('page') ?? '';
  const range = { start: parameters.get('start') || undefined, end: parameters.get('end') || undefined };
  return {
    page: page ?? 'overview',
    ...(page && subject ? { subject: decode(subject), filters: [] } : { ...range, filters }),
    per: parameters.get('per') === 'day' ? 'day' : undefined,
    sort: parameters.get('sort') || undefined,
    pageNumber: /^[1-9]\d{0,11}$/.test(pageNumber) ? Number(pageNumber) : undefined,
    tabs: parameters.getAll('tab'),
    more: parameters.getAll('more'),
    ignored: [...(page || !name ? [] : [name]), ...ignored],
  };
}

const encode = (text: string): string => encodeURIComponent(text).replaceAll('%3A', ':');

export function linkTo(view: View): string {
  const { page, subject, start, end, per, filters, sort, pageNumber = 1, tabs = [], more = [] } = view;
  const pairs = [
    ...Object.entries({ start, end, per }),
    ...filterPairs(filters),
    ...Object.entries({ sort, page: pageNumber > 1 ? String(pageNumber) : undefined }),
    ...tabs.map((list) => ['tab', list]),
    ...more.map((list) => ['more', list]),
  ];
  const search = pairs.flatMap(([name, value]) => (value === undefined ? [] : `${name}=${encode(value)}`)).join('&');
  const path = page === 'overview' ? '' : subject === undefined ? page : `${page}/${encode(subject)}`;
  return `#/${path}${search && `?${search}`}`;
}
