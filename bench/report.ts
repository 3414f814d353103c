import type { Figure, Row } from './measure/rows.js';
import { rounded } from './text.js';

export interface Report {
  /** Hardware, settings and data. */
  about: Record<string, string>;
  rows: (Row & { group: string })[];
  notes: string[];
  failures: string[];
}

const HEADINGS = ['work', 'product', 'against', 'ratio', 'target', 'result'];
const FIGURE_COLUMNS = [1, 2, 3];

function cellsOf({ work, product, baseline, ratio, target, met }: Figure & Partial<Row>, unit: string): string[] {
  const amount = (value: number | undefined): string => (value === undefined ? '' : `${rounded(value)} ${unit}`);
  const result = met === undefined ? '' : met ? 'met' : '**missed**';
  return [
    work,
    amount(product),
    amount(baseline),
    ratio === undefined ? '' : `${rounded(ratio)}×`,
    target ?? '',
    result,
  ];
}

/** Aligned, and valid Markdown. A column that holds nothing is left out. */
function table(lines: string[][]): string {
  const columns = [...HEADINGS.keys()].filter((column) => lines.some((cells) => cells[column]));
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...lines.map((cells) => cells[column]!.length)),
  );
  const pad = (text: string, column: number): string =>
    FIGURE_COLUMNS.includes(column) ? text.padStart(widths[column]!) : text.padEnd(widths[column]!);
  return [HEADINGS, widths.map((width) => '-'.repeat(width)), ...lines]
    .map((cells) => `| ${columns.map((column) => pad(cells[column]!, column)).join(' | ')} |`)
    .join('\n');
}

const withCases = (figure: Figure, unit: string, indent: string): string[][] => [
  cellsOf({ ...figure, work: indent + figure.work }, unit),
  ...(figure.cases ?? []).flatMap((one) => withCases(one, unit, `${indent}    `)),
];

export const renderInFull = (rows: Row[]): string => table(rows.flatMap((row) => withCases(row, row.unit, '')));

/** The summary, in the form that docs/performance.md has. */
export function render({ about, rows, notes }: Report): string {
  const tableOf = (some: Row[]): string | false => some.length > 0 && table(some.map((row) => cellsOf(row, row.unit)));
  const missed = rows.filter(({ met }) => met === false);
  const judged = rows.filter(({ met }) => met !== undefined);
  const blocks = [
    Object.entries(about)
      .map(([name, text]) => `${name}: ${text}`)
      .join('\n'),
    tableOf(rows),
    notes.map((note) => `- ${note}`).join('\n'),
    judged.length > 0 && `${missed.length} of ${judged.length} targets were missed.`,
    tableOf(missed),
  ];
  return blocks.filter(Boolean).join('\n\n');
}
