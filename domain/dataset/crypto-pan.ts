// Crypto-PAn (Xu, Fan, Ammar and Moon, 2002). Two addresses that share their first n bits have pseudonyms that do too.
// Each bit is flipped by the first bit of an AES block, made of the address's earlier bits and filled up with a pad.
import { createCipheriv } from 'node:crypto';
import ipaddr from 'ipaddr.js';

const BLOCK_BYTES = 16;

/** Takes a key of 32 bytes. The result maps a normalized address to its pseudonym. */
export function cryptoPan(key: Buffer): (address: string) => string {
  const cipher = createCipheriv('aes-128-ecb', key.subarray(0, BLOCK_BYTES), null).setAutoPadding(false);
  const pad = cipher.update(key.subarray(BLOCK_BYTES));
  return (address) => {
    const bytes = ipaddr.parse(address).toByteArray();
    const bits = bytes.length * 8;
    const blocks = Buffer.alloc(bits * BLOCK_BYTES, pad);
    for (let bit = 0; bit < bits; bit += 1) {
      const [start, whole, padded] = [bit * BLOCK_BYTES, bit >> 3, 0xff >> (bit & 7)];
      for (let at = 0; at < whole; at += 1) blocks[start + at] = bytes[at]!;
      blocks[start + whole] = (bytes[whole]! & ~padded) | (pad[whole]! & padded);
    }
    const encrypted = cipher.update(blocks);
    for (let bit = 0; bit < bits; bit += 1) bytes[bit >> 3]! ^= (encrypted[bit * BLOCK_BYTES]! & 0x80) >> (bit & 7);
    return ipaddr.fromByteArray(bytes).toString();
  };
}
