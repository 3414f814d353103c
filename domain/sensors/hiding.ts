import { backwards, normalizeAddress } from '../address.js';

/** Replaces hidden addresses in a text, or in all the text of a JSON value, its keys included. */
export type Hide = <Json>(value: Json) => Json;

type Replace = (text: string) => string;

const isOctet = (digits: string): boolean => /^(0|[1-9]\d{0,2})$/.test(digits) && Number(digits) <= 255;

/** Finds the four octets with dots, escaped or not, or with the hyphens of host names, where `followed` comes next. */
function octetsReplacer(hidden: string, shown: string, followed: string = ''): Replace {
  const octets = hidden.split('.');
  const rest = octets.slice(1).map((octet) => `0{0,2}${octet}`);
  const pattern = new RegExp(`${octets[0]}([._-]|%2e|\\\\{1,4}\\.)${rest.join('(?:\\1)')}(?=${followed})`, 'gi');

  function replaceMatch(match: string, separator: string, at: number, text: string): string {
    // Neighbouring digits make it another address only if they make another octet: `%2081.2.69.160` is still ours.
    const before = /\d*$/.exec(text.slice(Math.max(0, at - 3), at).replace(/[%x][\da-f]{2}$/i, ''))![0];
    const after = /^\d*/.exec(text.slice(at + match.length, at + match.length + 3))![0];
    const isAnother = (before !== '' && isOctet(before + octets[0])) || (after !== '' && isOctet(octets[3] + after));
    return isAnother ? match : shown.replaceAll('.', separator);
  }
  return (text) => text.replace(pattern, replaceMatch);
}

/** Also mapped into IPv6, and backwards in a host name, as under `in-addr.arpa` and at some hosting companies. */
function ipv4Replacers(hidden: string, shown: string): Replace[] {
  const [a = 0, b = 0, c = 0, d = 0] = hidden.split('.').map(Number);
  const groups = [a * 256 + b, c * 256 + d].map((group) => `0{0,3}${group.toString(16)}`);
  const mapped = new RegExp(`(?<=:ffff:)${groups.join(':')}(?![\\da-f])`, 'gi');
  return [
    octetsReplacer(hidden, shown),
    octetsReplacer(backwards(hidden), backwards(shown), '[.-][a-z]'),
    (text) => text.replace(mapped, shown),
  ];
}

const COLON = /:|%3a|-/gi;

/** Finds every spelling: either letter case, leading zeros, `::` in any place, other colons, and under `ip6.arpa`. */
function ipv6Replacers(hidden: string, shown: string): Replace[] {
  const [head = [], tail = []] = hidden.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  const spell = (some: string[]): string => some.map((group) => `0{0,${4 - group.length}}${group}`).join(':');
  const spellings = [spell(groups)];
  for (let from = 0; from < 8; from += 1) {
    for (let to = from; groups[to] === '0'; to += 1) {
      spellings.push(`${spell(groups.slice(0, from))}::${spell(groups.slice(to + 1))}`);
    }
  }
  const anySpelling = spellings.sort((a, b) => b.length - a.length).join('|');
  const pattern = new RegExp(`(?:${anySpelling.replaceAll(':', `(?:${COLON.source})`)})([0-9a-f]?)`, 'gi');
  const nibbles = [...groups.map((group) => group.padStart(4, '0')).join('')];
  const reverseName = new RegExp(nibbles.reverse().join('\\.'), 'gi');

  function replaceMatch(match: string, next: string): string {
    const longer = normalizeAddress(match.replace(COLON, ':'));
    return longer !== undefined && longer !== hidden ? match : shown + next;
  }
  return [(text) => text.replace(pattern, replaceMatch), (text) => text.replace(reverseName, backwards(shown))];
}

/** `replacements` maps each hidden address to the one shown in its place. */
export function addressHider(replacements: Map<string, string>): Hide {
  const replacers = [...replacements].flatMap(([hidden, shown]) =>
    (hidden.includes(':') ? ipv6Replacers : ipv4Replacers)(hidden, shown),
  );
  /** In text, `2001:db8::1:22` may be an address and a port. In an address's own field it is another address. */
  function hideField(key: string, value: unknown): unknown {
    const isPlainIPv6 =
      (key === 'src_ip' || key === 'dst_ip') && typeof value === 'string' && /^[\da-f:]+$/i.test(value);
    const address = isPlainIPv6 ? normalizeAddress(value) : undefined;
    return address === undefined ? hide(value) : (replacements.get(address) ?? value);
  }
  function hide(value: unknown): unknown {
    if (typeof value === 'string') return replacers.reduce((text, replace) => replace(text), value);
    if (Array.isArray(value)) return value.map(hide);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [hide(key), hideField(key, inner)]));
  }
  return hide as Hide;
}
