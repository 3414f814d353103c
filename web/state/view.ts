// All that is shown is named by the URL's fragment, which never reaches a server's log.
import { parameterOf } from '../../domain/query/fields.js';
import { isField } from './fields.js';
import type { Filter, Selection } from './selection.js';

const PAGES = ['overview', 'sessions', 'session', 'address', 'file'] as const;
export type Page = (typeof PAGES)[number];

export interface View extends Selection {
  page: Page;
  /** The session, address or hash that the page is about. */
  subject?: string;
  sort?: string;
  /** Of the table or the timeline, from 1. */
  pageNumber?: number;
  /** Parts of the link that mean nothing, and must not pass for filters that hold. */
  ignored?: string[];
}

const OWN_PARAMETERS = ['start', 'end', 'sort', 'page'];

/** `!name=value` excludes, and `name*=value` matches a beginning. */
function parseFilter(name: string, value: string): Filter | undefined {
  const [, negated, parameter = '', cut] = /^(!?)([a-z-]+)(\*?)$/.exec(name) ?? [];
  const field = parameter.replaceAll('-', '_');
  return isField(field) ? { field, value, negated: negated === '!', cut: cut === '*' } : undefined;
}

const decode = (text: string): string => new URLSearchParams(`=${text.replaceAll('&', '%26')}`).get('') ?? '';

export function parseView(fragment: string): View {
  const [, name = '', subject = '', search = ''] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(fragment)!;
  const needsSubject = (page: Page): boolean => page !== 'overview' && page !== 'sessions';
  const page = PAGES.find((known) => known === name && needsSubject(known) === (subject !== ''));
  const parameters = new URLSearchParams(search);
  const others = [...parameters].filter(([parameter]) => !OWN_PARAMETERS.includes(parameter));
  const pageNumber = parameters.get('page') ?? '';
  return {
    page: page ?? 'overview',
    subject: page && subject ? decode(subject) : undefined,
    start: parameters.get('start') || undefined,
    end: parameters.get('end') || undefined,
    filters: others.flatMap((pair) => parseFilter(...pair) ?? []),
    sort: parameters.get('sort') || undefined,
    pageNumber: /^[1-9]\d{0,11}$/.test(pageNumber) ? Number(pageNumber) : undefined,
    ignored: [...(page || !name ? [] : [name]), ...others.filter((pair) => !parseFilter(...pair)).map(([key]) => key)],
  };
}

const encode = (text: string): string => encodeURIComponent(text).replaceAll('%3A', ':');

export function linkTo({ page, subject, start, end, filters, sort, pageNumber = 1 }: View): string {
  const pairs = [
    ...Object.entries({ start, end }),
    ...filters.map(({ field, value, negated, cut }) => [
      `${negated ? '!' : ''}${parameterOf(field)}${cut ? '*' : ''}`,
      value,
    ]),
    ...Object.entries({ sort, page: pageNumber > 1 ? String(pageNumber) : undefined }),
  ];
  const search = pairs.flatMap(([name, value]) => (value === undefined ? [] : `${name}=${encode(value)}`)).join('&');
  const path = page === 'overview' ? '' : subject === undefined ? page : `${page}/${encode(subject)}`;
  return `#/${path}${search && `?${search}`}`;
}
