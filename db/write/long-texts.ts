import { LONGEST_MAP_KEY } from '../../domain/text.js';
import { isHashed, isOwnKey, keyOf } from '../schema/terms.js';
import { loadTexts, saveTexts } from '../schema/texts.js';
import type { Fragment, Run } from '../sql.js';

/** The values of one transaction that are too long to be their own key. */
export class LongTexts {
  readonly #keys = new Map<string, string>();
  readonly #unsaved = new Map<string, string>();
  readonly #loaded = new Set<string>();

  /** The key of a text. A long one is remembered, to be stored. */
  readonly keyOf = (text: string): string => {
    if (isOwnKey(text)) return text;
    const fitsMap = text.length <= LONGEST_MAP_KEY;
    let key = fitsMap ? this.#keys.get(text) : undefined;
    if (key === undefined) {
      key = keyOf(text);
      if (fitsMap) this.#keys.set(text, key);
      if (!this.#loaded.has(key)) this.#unsaved.set(key, text);
    }
    return key;
  };

  /** The texts of stored records' keys; undefined where one is lost. They are not stored again. */
  async load(run: Run, keys: string[]): Promise<((key: string) => string) | undefined> {
    const hashed = [...new Set(keys.filter(isHashed))];
    const texts = await loadTexts(run, hashed);
    if (texts.size < hashed.length) return undefined;
    for (const [key, text] of texts) {
      this.#loaded.add(key);
      if (text.length <= LONGEST_MAP_KEY) this.#keys.set(text, key);
    }
    return (key) => texts.get(key) ?? key;
  }

  statements(run: Run): Promise<Iterable<Fragment>> {
    return saveTexts(run, this.#unsaved);
  }
}
