import ipaddr from 'ipaddr.js';

/** An address as its bits, in text, so that a range is a prefix. The first letter keeps the two families apart. */
function bitsOf(address: ipaddr.IPv4 | ipaddr.IPv6): string {
  const bytes = address.toByteArray();
  return bytes.reduce((bits, byte) => bits + byte.toString(2).padStart(8, '0'), bytes.length === 4 ? 'a' : 'b');
}

function prefixOf(addressOrRange: string): string {
  if (!addressOrRange.includes('/')) return bitsOf(ipaddr.parse(addressOrRange));
  const [address, length] = ipaddr.parseCIDR(addressOrRange);
  return bitsOf(address).slice(0, 1 + length);
}

/** A test of whether a normalized address or network lies wholly in any of the ranges, in logarithmic time. */
export function withinAny(ranges: readonly string[]): (addressOrRange: string) => boolean {
  // Without the ranges that lie in others, only the last prefix at or before a text can begin it.
  const prefixes: string[] = [];
  for (const prefix of ranges.map(prefixOf).sort()) {
    if (prefixes.length === 0 || !prefix.startsWith(prefixes.at(-1)!)) prefixes.push(prefix);
  }
  return (addressOrRange) => {
    if (addressOrRange === '') return false;
    const bits = prefixOf(addressOrRange);
    let [low, high] = [0, prefixes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (prefixes[middle]! <= bits) low = middle + 1;
      else high = middle;
    }
    return low > 0 && bits.startsWith(prefixes[low - 1]!);
  };
}
