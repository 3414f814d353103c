// How a column travels from PostgreSQL to DuckDB: as one text, with a separator between its values. Both sides make
// and split that several times faster than JSON, and JavaScript never looks at a row.
import { listOf, nameOf, sql, type Fragment } from '../sql.js';

const SEPARATOR = sql`chr(30)`;
/** Alone it stands for null. In a value, it and the separator are written as it and a digit. */
const ESCAPE = sql`chr(31)`;

/** For PostgreSQL. `isFreeText` where the values can hold any character. */
export function packed(column: Fragment, isFreeText: boolean): Fragment {
  const text = isFreeText
    ? sql`replace(replace(${column}, ${ESCAPE}, ${ESCAPE} || '0'), ${SEPARATOR}, ${ESCAPE} || '1')`
    : sql`${column}::text`;
  return sql`string_agg(coalesce(${text}, ${ESCAPE}), ${SEPARATOR})`;
}

/** For DuckDB: the rows of packed columns. */
export function unpacked(texts: string[], types: Fragment[]): Fragment {
  const split = texts.map(
    (text, place) => sql`unnest(string_split(${text}, ${SEPARATOR})) as ${nameOf(`column${place}`)}`,
  );
  const values = texts.map((text, place) => {
    const column = nameOf(`column${place}`);
    const value = text.includes('\x1f') ? sql`nullif(${column}, ${ESCAPE})` : column;
    const isEscaped = text.includes('\x1f0') || text.includes('\x1f1');
    return sql`${isEscaped ? sql`replace(replace(${value}, ${ESCAPE} || '1', ${SEPARATOR}), ${ESCAPE} || '0', ${ESCAPE})` : value}::${types[place]!}`;
  });
  return sql`select ${listOf(values)} from (select ${listOf(split)})`;
}

export const joinPacked = (columns: string[]): string => columns.join('\x1e');

/** The same packing, for values that JavaScript holds. */
export const packValues = (values: (string | boolean | null)[]): string =>
  values
    .map((value) => (value === null ? '\x1f' : String(value).replaceAll('\x1f', '\x1f0').replaceAll('\x1e', '\x1f1')))
    .join('\x1e');
