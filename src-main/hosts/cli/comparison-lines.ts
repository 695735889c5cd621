import { barTitle } from '#shared/bar-types';
import { comparisonColumns, comparisonNotes, sizeText } from '#shared/comparison-table';
import type { Comparison } from '#shared/results/comparison';

export function comparisonLines(comparison: Comparison): string[] {
  const columns = comparisonColumns(comparison);
  const rows = [
    ['Type', ...columns.map(({ title }) => title), 'Sized at'],
    ...comparison.types.map((row) => [
      barTitle(row.type),
      ...columns.map(({ key, text }) => text(row[key])),
      sizeText(row),
    ]),
  ];
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  const table = rows.map((row) =>
    row.map((cell, at) => (at === 0 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]))).join('  '),
  );
  return [...table, '', ...comparisonNotes(comparison), '', comparison.sentence];
}
