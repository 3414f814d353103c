// Finds the code of a value in constant time, however many values there are. The table holds no text, only 96 bits of
// each value's hash, so a value takes 21 to 43 bytes. The hash has a secret salt, so nobody can make two values collide.
import { hash, randomUUID } from 'node:crypto';

const SALT = randomUUID();
/** A slot has three words of the hash, and then the code plus one. A free slot has zeros. */
const WORDS = 4;
const FULLEST = 0.75;

const wordAt = (bytes: string, at: number): number =>
  bytes.charCodeAt(at) |
  (bytes.charCodeAt(at + 1) << 8) |
  (bytes.charCodeAt(at + 2) << 16) |
  (bytes.charCodeAt(at + 3) << 24);

function hashOf(key: string): [number, number, number] {
  const bytes = hash('sha256', SALT + key, 'binary');
  return [wordAt(bytes, 0), wordAt(bytes, 4), wordAt(bytes, 8)];
}

/** Codes count up from 0, in the order in which the values are added. */
export class CodeTable {
  #slots = new Int32Array(8 * WORDS);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  /** Where this hash is, or else the free slot where it belongs. */
  #placeOf(a: number, b: number, c: number): number {
    const [slots, mask] = [this.#slots, this.#slots.length / WORDS - 1];
    for (let slot = a & mask; ; slot = (slot + 1) & mask) {
      const at = slot * WORDS;
      if (slots[at + 3] === 0 || (slots[at] === a && slots[at + 1] === b && slots[at + 2] === c)) return at;
    }
  }

  #put(at: number, a: number, b: number, c: number, code: number): void {
    const slots = this.#slots;
    slots[at] = a;
    slots[at + 1] = b;
    slots[at + 2] = c;
    slots[at + 3] = code + 1;
  }

  /** Moves the values whose codes are below `size` into new slots. */
  #refill(length: number): void {
    const old = this.#slots;
    this.#slots = new Int32Array(length);
    for (let at = 0; at < old.length; at += WORDS) {
      const [a, b, c, code] = [old[at]!, old[at + 1]!, old[at + 2]!, old[at + 3]! - 1];
      if (code >= 0 && code < this.#size) this.#put(this.#placeOf(a, b, c), a, b, c, code);
    }
  }

  find(key: string): number | undefined {
    const stored = this.#slots[this.#placeOf(...hashOf(key)) + 3]!;
    return stored === 0 ? undefined : stored - 1;
  }

  /** The value's code, which is the next free one if the value is new. */
  add(key: string): number {
    const [a, b, c] = hashOf(key);
    const at = this.#placeOf(a, b, c);
    if (this.#slots[at + 3] !== 0) return this.#slots[at + 3]! - 1;
    this.#put(at, a, b, c, this.#size);
    this.#size += 1;
    if (this.#size > (FULLEST * this.#slots.length) / WORDS) this.#refill(2 * this.#slots.length);
    return this.#size - 1;
  }

  /** Forgets the values that were added since the table had this size. */
  shrinkTo(size: number): void {
    if (size === this.#size) return;
    this.#size = size;
    this.#refill(this.#slots.length);
  }
}
