// The parts that both reports have.
import type { Indicator } from '../feeds/indicators.js';
import { FIRST_FIELDS, nounOf, type Highlight } from '../highlights/highlight.js';
import type { Indicators, ReportContext } from './facts.js';
import { andMore, block, code, counted, figure, listed, plain, section } from './markdown.js';

export const noticesOf = ({ generated, isScoped }: ReportContext): string[] => [
  ...(generated ? ['**This traffic is generated, and none of it is real.**'] : []),
  ...(isScoped ? ['It covers only the sessions that one API key may see.'] : []),
];

export const CLOSING =
  'Times are UTC. Attackers wrote the text in code type: run none of it. URLs are defanged, and long values are cut at “…”.';

export function networkOf(asn: number, { networkNames }: ReportContext): string {
  const name = networkNames?.get(asn);
  return name ? `AS${asn} (${plain(name)})` : `AS${asn}`;
}

export const sourceOf = ({ src_ip, src_country }: Pick<Highlight, 'src_ip' | 'src_country'>): string =>
  (src_ip === '' ? 'an unknown address' : code(src_ip)) + (src_country === 'Unknown' ? '' : ` (${plain(src_country)})`);

/** One line for each kind of first, with up to `most` of its values. */
export function firstsOf({ firsts, numberFirsts }: Highlight, most: number): string[] {
  return FIRST_FIELDS.flatMap((field) => {
    const shown = firsts.filter((first) => first.field === field).slice(0, most);
    if (shown.length === 0) return [];
    const total = Number(numberFirsts[field]);
    const values = shown.map(
      ({ value, numberSessions }) =>
        code(value) + (numberSessions === '1' ? '' : ` (${figure(numberSessions)} sessions by now)`),
    );
    return `New ${nounOf(field)}${total > 1 ? 's' : ''}: ${listed([...values, ...andMore(shown, total)])}`;
  });
}

/** The feeds' indicators, each kind with up to `most` values in a block of its own, from which they are easily copied. */
export function indicatorsOf(indicators: Indicators, most: number): string | false {
  const kinds: [noun: string, plural: string, values: Indicator[]][] = [
    ['address', 'addresses', indicators.src_ip],
    ['file (SHA-256)', 'files (SHA-256)', indicators.malware_hash],
    ['URL', 'URLs', indicators.download_url],
  ];
  const parts = kinds.flatMap(([noun, plural, all]) => {
    if (all.length === 0) return [];
    const shown = all.toSorted((a, b) => b.attacks - a.attacks).slice(0, most);
    const heading =
      counted(all.length, noun, plural) + (all.length > most ? `; the ${most} in the most attacks:` : ':');
    return [heading, block(shown.map(({ value }) => value).join('\n'), most, 200)];
  });
  return section('## Indicators', ...parts);
}
