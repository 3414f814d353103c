import type { ComponentChildren, VNode } from 'preact';
import { FIELDS } from '../../domain/query/fields.js';
import { labelOf, profilePageOf, type ShownField } from '../state/fields.js';
import { addFilter, pageAbout } from '../state/navigation.js';
import { filterOn, type Range } from '../state/selection.js';
import { escaped } from '../text/escape.js';
import { Icon } from './icon.js';
import { Link } from './link.js';
import { StoredText } from './stored-text.js';

interface ValueProps {
  field: ShownField;
  value: string | number;
}

const UNKNOWN: Partial<Record<ShownField, string>> = {
  src_ip: '',
  dst_ip: '',
  src_network: '',
  src_asn: '0',
  dst_port: '0',
  src_country: 'Unknown',
};

export const isUnknown = ({ field, value }: ValueProps): boolean => UNKNOWN[field] === String(value);

export function ValueText({ field, value }: ValueProps): VNode {
  if (isUnknown({ field, value })) return <span class="absent">unknown</span>;
  if (field === 'malware_filename' && value === '') return <span class="absent">no name</span>;
  if (field === 'malware_kind' && value === '') return <span class="absent">no sample</span>;
  if (field === 'malware_architecture' && value === '') return <span class="absent">none known</span>;
  const text = field === 'src_asn' && /^\d+$/.test(String(value)) ? `AS${value}` : String(value);
  return (
    <span class={FIELDS[field].isRaw ? 'mono' : undefined}>
      <StoredText text={text} />
    </span>
  );
}

interface FilterButtonProps extends ValueProps {
  /** The range that the value was counted over, if it differs from the view's. A click then selects this range too. */
  range?: Range;
  /** Explains the value in its tooltip. */
  hint?: string;
  class?: string;
  children?: ComponentChildren;
}

/**
 * A value that filters when it is clicked. It is a button, because an attacker's URL must never look or behave like a
 * link.
 */
export function FilterButton({ field, value, range, hint, children, ...props }: FilterButtonProps): VNode {
  const title = `Filter by ${labelOf(field)}: ${escaped(String(value))}${hint ? `. ${escaped(hint)}` : ''}`;
  return (
    <button
      class={props.class ?? 'value'}
      title={title}
      onClick={() => addFilter(filterOn(field, String(value)), range)}
    >
      {children ?? <ValueText field={field} value={value} />}
    </button>
  );
}

/**
 * Links to a value's own page, if it has one. A range of addresses has none. Nor have `.` and `..`, which a URL's path
 * cannot hold.
 */
export function PageLink({ field, value }: ValueProps): VNode | null {
  const page = profilePageOf(field);
  const subject = String(value);
  if (!page || /^\.{0,2}$/.test(subject) || (field === 'src_ip' && subject.includes('/'))) return null;
  const label = `Open the page of ${escaped(subject, 80)}`;
  return (
    <Link class="icon-button" to={pageAbout(page, subject.toWellFormed())} aria-label={label} title={label}>
      <Icon name="open" />
    </Link>
  );
}

export const Value = (props: ValueProps): VNode => (
  <span class="value-with-link">
    <FilterButton {...props} />
    <PageLink {...props} />
  </span>
);
