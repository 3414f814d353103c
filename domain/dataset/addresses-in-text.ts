// Finds any address that is written out in a text. Unlike hiding, this cannot know which address to look for.
import { normalizeAddress } from '../address.js';
import type { Replacement } from '../sensors/spellings.js';

/** The digits of an escape just before an address, as in `ping%2081.2.69.160`, are not part of it. */
const ESCAPE = String.raw`(?:%|\\x)[\da-f]{2}|\\[nrt]`;
const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|[01]?\d?\d)`;
const IPV4 = new RegExp(String.raw`(${ESCAPE}|(?<!\d))(${OCTET}(?:\.${OCTET}){3})(?!\d)`, 'gi');
/** Taken whole, so that eight of the sixteen groups of a key's fingerprint are no address. */
const IPV6_RUN = new RegExp(String.raw`(${ESCAPE}|(?<![\da-f:.]))([\da-f:.]{3,})`, 'gi');
const LEADING_ZEROS = /\b0+(?=\d)/g;
const LONGEST_RUN = 64;
const BEFORE_GLOBAL_ADDRESS = /^[a-f]*(?=[23][\da-f]{3}:)/i;
const END_OF_WORD = /^[\da-f]*[:.]/i;
const PUNCTUATION = /^(?:\.+|:(?!:))/;

const isLetter = (character: string = ''): boolean => /[a-z]/i.test(character);

/** The address in a run, without the end of a word before it, as in `addr:`, and a port or punctuation after it. */
function ipv6In(run: string, followsWord: boolean): { from: number; written: string; address: string } | undefined {
  const from =
    (BEFORE_GLOBAL_ADDRESS.exec(run) ?? (followsWord ? END_OF_WORD : PUNCTUATION).exec(run))?.[0].length ?? 0;
  const rest = run.slice(from);
  for (const written of [rest, rest.replace(/[.:]$|\.+$/, ''), rest.replace(/[.:]\d{1,5}[.:]?$/, '')]) {
    const address = written.includes(':') && /[1-9a-f]/i.test(written) ? normalizeAddress(written) : undefined;
    if (address !== undefined) return { from, written, address };
  }
  return undefined;
}

/** `show` is given each address in its normal spelling. */
export function addressesInText(text: string, show: (address: string) => string): Replacement[] {
  const found: Replacement[] = [];
  for (const { 1: escape = '', 2: written = '', index } of text.includes('.') ? text.matchAll(IPV4) : []) {
    const from = index + escape.length;
    found.push({ from, to: from + written.length, shown: show(written.replace(LEADING_ZEROS, '')) });
  }
  for (const { 1: escape = '', 2: run = '', index } of text.includes(':') ? text.matchAll(IPV6_RUN) : []) {
    if (run.length > LONGEST_RUN || run.indexOf(':') === run.lastIndexOf(':')) continue;
    const start = index + escape.length;
    const ipv6 = ipv6In(run, escape === '' && isLetter(text[index - 1]));
    // `::cout` is a name, and the dotted end of `::ffff:192.0.2.1` was found above.
    if (!ipv6 || (ipv6.address.includes('.') && ipv6.written.includes('.'))) continue;
    const [from, to] = [start + ipv6.from, start + ipv6.from + ipv6.written.length];
    if (!(isLetter(text[to]) && !/\d/.test(ipv6.written))) found.push({ from, to, shown: show(ipv6.address) });
  }
  return found;
}
