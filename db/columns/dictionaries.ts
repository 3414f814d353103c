// Gives each value its code, and adds the new values to their dictionaries. The file has the dictionaries, which lead from
// codes to values. The way back is kept in memory, since searching a dictionary would take longer as the store grows.
import { addressBits } from '../../domain/address.js';
import { isCountedField } from '../../domain/query/dimensions.js';
import type { FieldName } from '../../domain/query/fields.js';
import { inBatchesOf } from '../../domain/records.js';
import { canBeLong } from '../read/long-texts.js';
import { isHashed } from '../schema/terms.js';
import { nameOf, sql, type InTurn, type Run } from '../sql.js';
import type { Appenders } from './appenders.js';
import { CodeTable } from './code-table.js';
import { CODED, dictionaryOf, isAddress, type Coded } from './layout.js';

/** A record refers to a long text that the store does not have. */
export class MissingText extends Error {
  override message = 'The store has lost a long text: run `unwanted-traffic check --repair`.';
}

const HEADS_A_STATEMENT = 200;
const KEYS_A_STATEMENT = 20_000;

type NewValue = { key: string; code: number };

export class Dictionaries {
  /** The fields that have a value longer than its head. Only PostgreSQL can search the rest of such a value. */
  readonly cutFields = new Set<FieldName>();
  readonly #tables = new Map(CODED.map((field) => [field, new CodeTable()]));
  #committedSizes: number[] = [];

  /** Code 0 is the empty text, which every dictionary has from the start. */
  constructor(private readonly appenders: Appenders) {
    for (const table of this.#tables.values()) table.add('');
    this.commit();
  }

  get sizes(): number[] {
    return [...this.#tables.values()].map((table) => table.size);
  }

  /** Reads the values of a file that has dictionaries of these sizes. */
  async load(run: Run, sizes: number[], cutFields: FieldName[]): Promise<void> {
    for (const [place, [field, table]] of [...this.#tables].entries()) {
      while (table.size < sizes[place]!) {
        const [from, to] = [table.size, Math.min(table.size + KEYS_A_STATEMENT, sizes[place]!)];
        const rows = await run<{ value: string }>(sql`select encode(key) as value from ${nameOf(dictionaryOf(field))}
          where code >= ${from} and code < ${to} order by code`);
        for (const { value } of rows) table.add(value);
        if (table.size !== to) throw new Error(`Data Corruption Error: the dictionary of ${field} has a gap.`);
      }
    }
    for (const field of cutFields) this.cutFields.add(field);
    this.commit();
  }

  commit(): void {
    this.#committedSizes = this.sizes;
  }

  rollBack(): void {
    [...this.#tables.values()].forEach((table, place) => table.shrinkTo(this.#committedSizes[place]!));
  }

  sizeOf(field: Coded): number {
    return this.#tables.get(field)!.size;
  }

  find(field: Coded, key: string): number | undefined {
    return this.#tables.get(field)!.find(key);
  }

  /** A committed code keeps its value for good. A rollback gives any other to the next new value. */
  isCommitted(field: Coded, code: number | undefined): boolean {
    return code !== undefined && code < this.#committedSizes[CODED.indexOf(field)]!;
  }

  /** The codes of these keys, with NaN for null. */
  async encode(field: Coded, keys: readonly (string | null)[], inTurn: InTurn): Promise<Float64Array> {
    const table = this.#tables.get(field)!;
    const codes = new Float64Array(keys.length);
    const added: NewValue[] = [];
    // Most values repeat within a batch, and this spares hashing them again.
    const seen = new Map<string | null, number>([[null, NaN]]);
    for (let place = 0; place < keys.length; place += 1) {
      const key = keys[place]!;
      let code = seen.get(key);
      if (code === undefined) {
        const next = table.size;
        seen.set(key, (code = table.add(key)));
        if (code === next) added.push({ key, code });
      }
      codes[place] = code;
    }
    if (added.length > 0) await this.#store(field, added, inTurn);
    return codes;
  }

  async #store(field: Coded, added: NewValue[], inTurn: InTurn): Promise<void> {
    const append = (values: NewValue[], heads: string[] = [], areCut: number[] = []): Promise<void> =>
      this.appenders.append(dictionaryOf(field), values.length, [
        values.map(({ code }) => code),
        values.map(({ key }) => key),
        heads,
        areCut,
        isCountedField(field) && isAddress(field) ? values.map(({ key }) => addressBits(key)[0]) : [],
      ]);
    if (!isCountedField(field) || !canBeLong(field)) return append(added);

    await append(added.filter(({ key }) => !isHashed(key)));
    for (const long of inBatchesOf(
      HEADS_A_STATEMENT,
      added.filter(({ key }) => isHashed(key)),
    )) {
      const texts = await inTurn((run) =>
        run<{ head: string; is_cut: boolean }>(sql`
          select head, parts is not null as is_cut
          from unnest(${long.map(({ key }) => key)}::text[]) with ordinality as wanted (key, place)
          join texts using (key) order by place`),
      );
      if (texts.length < long.length) throw new MissingText();
      if (texts.some((text) => text.is_cut)) this.cutFields.add(field);
      await append(
        long,
        texts.map((text) => text.head),
        texts.map((text) => Number(text.is_cut)),
      );
    }
  }
}
