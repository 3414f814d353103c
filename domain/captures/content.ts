// Finds out what some bytes are, as they stream past. It holds only their first megabyte, and unpacks nothing.
import { createHash } from 'node:crypto';
import { fileTypeFromBuffer } from 'file-type';
import { typedUrlsIn } from '../session/urls.js';
import { isElf, readElf, type ElfFacts } from './elf.js';

export type SampleKind = 'elf' | 'script' | 'text' | 'archive' | 'other';

export interface Content extends ElfFacts {
  sha256: string;
  sha1: string;
  md5: string;
  size: number;
  kind: SampleKind;
  mediaType: string;
  /** Only for a script or a text, and at most `MOST_TEXT_BYTES` of it. */
  text?: string;
  /** Only for a binary: the URLs among its strings. */
  urls: string[];
}

export const MOST_TEXT_BYTES: number = 2 ** 20;
const MOST_URLS = 1000;
const LONGEST_URL = 2048;

const NOT_ELF: ElfFacts = { architecture: '', byteOrder: '', isStatic: false, isUpx: false, isCut: false };
const ARCHIVES = new Set('zip tar gz bz2 xz zst lz lz4 7z rar cab cpio ar deb rpm Z lzh arj ace'.split(' '));

/** A text may have some bytes of another encoding, or some control characters. A script may have more. */
const ODD_SHARE = { text: 0.1, script: 0.5 };
// eslint-disable-next-line no-control-regex
const ODD = /[\x01-\x07\x0e-\x1a\x1c-\x1f\x7f\ufffd]/g;

/** The library would look inside a zip or a gzip to name it more closely, so it gets only the signature of those. */
function typeOf(head: Buffer): ReturnType<typeof fileTypeFromBuffer> {
  const isPacked = /^(?:504b|1f8b)/.test(head.toString('hex', 0, 2));
  return fileTypeFromBuffer(head.subarray(0, isPacked ? 4 : 4100)).catch(() => undefined);
}

export class ContentReader {
  readonly #hashes = { sha256: createHash('sha256'), sha1: createHash('sha1'), md5: createHash('md5') };
  readonly #head: Buffer[] = [];
  readonly #urls = new Set<string>();
  /** The printable characters at the end of the bytes so far, where a URL may have begun. */
  #openString = '';
  #size = 0;
  #hasNul = false;

  add(bytes: Buffer): void {
    // Even an empty slice would keep the whole chunk that it was cut from in memory.
    if (bytes.length === 0) return;
    for (const hash of Object.values(this.#hashes)) hash.update(bytes);
    if (this.#size < MOST_TEXT_BYTES) this.#head.push(bytes.subarray(0, MOST_TEXT_BYTES - this.#size));
    this.#size += bytes.length;
    this.#hasNul ||= bytes.includes(0);
    if (this.#urls.size >= MOST_URLS) return;
    const text = this.#openString + bytes.toString('latin1');
    let end = text.length;
    while (end > 0 && text.length - end <= LONGEST_URL && text[end - 1]! > ' ' && text[end - 1]! <= '~') end -= 1;
    this.#noteUrls(text.slice(0, end));
    this.#openString = text.slice(end);
  }

  #noteUrls(text: string): void {
    if (!text.includes('://')) return;
    for (const url of typedUrlsIn(text.replace(/[^!-~]+/g, ' '))) {
      // The URL is copied, since a string that was cut from a larger one keeps all of that in memory.
      if (url.length <= LONGEST_URL && this.#urls.size < MOST_URLS && !this.#urls.has(url))
        this.#urls.add(structuredClone(url));
    }
  }

  #textOf(head: Buffer): string | undefined {
    if (this.#hasNul || this.#size === 0) return undefined;
    const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(head, { stream: this.#size > head.length });
    const odd = text.length - text.replace(ODD, '').length;
    return odd <= text.length * ODD_SHARE[text.startsWith('#!') ? 'script' : 'text'] ? text : undefined;
  }

  async end(): Promise<Content> {
    const [head, size, { sha256, sha1, md5 }] = [Buffer.concat(this.#head), this.#size, this.#hashes];
    const common = { ...NOT_ELF, size, sha256: sha256.digest('hex'), sha1: sha1.digest('hex'), md5: md5.digest('hex') };
    const text = isElf(head) ? undefined : this.#textOf(head);
    if (text !== undefined)
      return { ...common, kind: text.startsWith('#!') ? 'script' : 'text', mediaType: 'text/plain', text, urls: [] };
    this.#noteUrls(this.#openString);
    const type = await typeOf(head);
    const binary = { ...common, mediaType: type?.mime ?? 'application/octet-stream', urls: [...this.#urls] };
    if (isElf(head)) return { ...binary, kind: 'elf', ...readElf(head, size) };
    return { ...binary, kind: type && ARCHIVES.has(type.ext) ? 'archive' : 'other' };
  }
}
