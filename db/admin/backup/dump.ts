import type { Connection, Fragment } from '../../sql.js';
import type { Table } from './catalog.js';
import type { Row } from './format.js';

// Short rows are fetched in batches and long ones singly, so that no batch exceeds the product of these.
const SHORT_ROW_BYTES = 4 * 1024;
const BATCH_ROWS = 1000;

/** A table's rows, in flat memory. COPY would be faster, but the embedded engine cannot run it. */
export async function* dumpTable(connection: Connection, { name, columns }: Table): AsyncGenerator<Row[]> {
  const asText = (column: string): Fragment => connection`${connection.identifier(column)}::text`;
  const values = connection`,`.join(columns.map((column) => asText(column.name)));
  const size = connection`+`.join([
    connection`0::bigint`,
    ...columns.map((column) => column.variable && connection`coalesce(octet_length(${asText(column.name)}), 0)`),
  ]);

  for (const short of [true, false]) {
    const rows = connection`
      select ${values} from ${connection.identifier(name)} where (${size} <= ${SHORT_ROW_BYTES}) = ${short}`;
    yield* rows.values().cursor(short ? BATCH_ROWS : 1) as AsyncIterable<Row[]>;
  }
}
