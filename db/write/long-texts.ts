import { isHashed, isOwnKey, keyOf } from '../schema/terms.js';
import { loadTexts, saveTexts } from '../schema/texts.js';
import type { Fragment, Run } from '../sql.js';

/** The values of one transaction that are too long to be their own key. */
export class LongTexts {
  readonly #keys = new Map<string, string>();
  readonly #unsaved = new Map<string, string>();

  /** The key of a text. A long one is remembered, to be stored. */
  readonly keyOf = (text: string): string => {
    if (isOwnKey(text)) return text;
    let key = this.#keys.get(text);
    if (key === undefined) {
      this.#keys.set(text, (key = keyOf(text)));
      this.#unsaved.set(key, text);
    }
    return key;
  };

  /** The texts of stored records' keys; undefined where one is lost. They are not hashed or stored again. */
  async load(run: Run, keys: string[]): Promise<((key: string) => string) | undefined> {
    const hashed = [...new Set(keys.filter(isHashed))];
    const texts = await loadTexts(run, hashed);
    if (texts.size < hashed.length) return undefined;
    for (const [key, text] of texts) this.#keys.set(text, key);
    return (key) => texts.get(key) ?? key;
  }

  statements(): Iterable<Fragment> {
    return saveTexts(this.#unsaved);
  }
}
