// Moves many values at once between JavaScript, PostgreSQL and DuckDB. A column travels as one text, with a separator
// between its values. Each of the three joins and splits such a text several times faster than an array or JSON.
import { listOf, nameOf, sql, type Fragment } from './sql.js';

const SEPARATOR = '\x1e';
/** A value that is only ESCAPE stands for null. Inside a value, ESCAPE is written as ESCAPE 0, and SEPARATOR as ESCAPE 1. */
const ESCAPE = '\x1f';
const [SQL_SEPARATOR, SQL_ESCAPE] = [sql`chr(30)`, sql`chr(31)`];

const needsEscape = (value: unknown): value is string =>
  typeof value === 'string' && (value.includes(SEPARATOR) || value.includes(ESCAPE));

const escaped = (text: string): string => text.replaceAll(ESCAPE, `${ESCAPE}0`).replaceAll(SEPARATOR, `${ESCAPE}1`);

/** Packs one or more values in JavaScript. */
export const packValues = (values: readonly unknown[]): string =>
  values.map((value) => (needsEscape(value) ? escaped(value) : (value ?? ESCAPE))).join(SEPARATOR);

/** The values that `packColumn` or `packValues` packed. */
export function unpackValues(packed: string): (string | null)[] {
  const values = packed.split(SEPARATOR);
  if (!packed.includes(ESCAPE)) return values;
  return values.map((value) =>
    value === ESCAPE ? null : value.replaceAll(`${ESCAPE}1`, SEPARATOR).replaceAll(`${ESCAPE}0`, ESCAPE),
  );
}

/** An aggregate that packs a column in PostgreSQL. Only a column of free text pays for escaping. */
export function packColumn(column: Fragment, isFreeText: boolean): Fragment {
  const text = isFreeText
    ? sql`replace(replace(${column}::text, ${SQL_ESCAPE}, ${SQL_ESCAPE} || '0'), ${SQL_SEPARATOR}, ${SQL_ESCAPE} || '1')`
    : sql`${column}::text`;
  return sql`string_agg(coalesce(${text}, ${SQL_ESCAPE}), ${SQL_SEPARATOR})`;
}

function countIn(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count += 1;
  return count;
}

/** Sends texts to PostgreSQL as a `text[]`. `string_to_array` cannot undo escapes, so texts that need one go as a plain array. */
export function textArray(texts: readonly (string | null)[]): Fragment {
  const nulls = texts.includes(null) ? texts.filter((text) => text === null).length : 0;
  const packed = (nulls > 0 ? texts.map((text) => text ?? ESCAPE) : texts).join(SEPARATOR);
  const isPlain = countIn(packed, SEPARATOR) === texts.length - 1 && countIn(packed, ESCAPE) === nulls;
  return texts.length > 1 && isPlain
    ? sql`string_to_array(${packed}::text, ${SQL_SEPARATOR}, ${SQL_ESCAPE})`
    : sql`${texts as string[]}::text[]`;
}

export interface PackedColumn {
  name: string;
  /** Packed texts whose values follow each other. With none, there are no rows. */
  chunks: readonly string[];
  /** Turns a value's text into the column's type. */
  cast(text: Fragment): Fragment;
}

/** A DuckDB query that gives the rows of packed columns. */
export function unpackedRows(columns: readonly PackedColumn[]): Fragment {
  const [split, typed]: [Fragment[], Fragment[]] = [[], []];
  for (const { name, chunks, cast } of columns) {
    const packed = chunks.join(SEPARATOR);
    const values = chunks.length === 0 ? sql`[]::text[]` : sql`string_split(${packed}, ${SQL_SEPARATOR})`;
    let text = packed.includes(ESCAPE) ? sql`nullif(${nameOf(name)}, ${SQL_ESCAPE})` : nameOf(name);
    if (packed.includes(`${ESCAPE}0`) || packed.includes(`${ESCAPE}1`))
      text = sql`replace(replace(${text}, ${SQL_ESCAPE} || '1', ${SQL_SEPARATOR}), ${SQL_ESCAPE} || '0', ${SQL_ESCAPE})`;
    split.push(sql`unnest(${values}) as ${nameOf(name)}`);
    typed.push(sql`${cast(text)} as ${nameOf(name)}`);
  }
  return sql`select ${listOf(typed)} from (select ${listOf(split)})`;
}
