import type { TSchema } from '@sinclair/typebox';
import { recordPieces } from '../../plugins/app/contract/serialize.js';
import { columnsOf, csvHeading, csvRows } from './csv.js';

export interface ExportFormat {
  type: string;
  heading: string;
  lines(records: readonly object[]): Iterable<string>;
}

export function ndjson(record: TSchema): ExportFormat {
  return {
    type: 'application/x-ndjson',
    heading: '',
    *lines(records) {
      yield* recordPieces(record, records, '\n');
      if (records.length > 0) yield '\n';
    },
  };
}

export function csv(record: TSchema, include: string[], guardFormulas: boolean): ExportFormat {
  const columns = columnsOf(record, include);
  return {
    type: 'text/csv; charset=utf-8',
    heading: csvHeading(columns),
    lines: (records) => csvRows(columns, records, guardFormulas),
  };
}
