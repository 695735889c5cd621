import { type ExploreTable, type TableHead, figureText } from '#shared/explore-tables';
import { countText } from '#shared/number-text';
import { isoTime } from '#shared/time';
import { oneLine } from './one-line';

function cellText(cell: number | string | null, { type }: TableHead): string {
  if (typeof cell !== 'number') return cell === null ? countText(cell) : oneLine(cell);
  if (type === 'coefficient') return cell.toFixed(6);
  if (type === 'figure') return figureText(cell);
  return type === 'time' ? isoTime(cell) : String(cell);
}

/** The first `most` rows, in aligned columns. */
export function tableLines({ columns, rows }: ExploreTable, most = Infinity): string[] {
  const texts = [
    columns.map(({ name }) => oneLine(name)),
    ...rows.slice(0, most).map((row) => row.map((cell, at) => cellText(cell, columns[at]))),
  ];
  const widths = columns.map((_, at) => Math.max(...texts.map((row) => row[at].length)));
  const aligned = (text: string, at: number): string =>
    columns[at].type === 'text' ? text.padEnd(widths[at]) : text.padStart(widths[at]);
  const rest =
    rows.length > most ? [`… and ${countText(rows.length - most)} more. Raise --top to see them.`] : [];
  return [...texts.map((row) => row.map(aligned).join('  ').trimEnd()), ...rest];
}

/** With a row for each lag, which suits a terminal when there are more lags than columns. */
export function lagsDown({ columns, rows }: ExploreTable): ExploreTable {
  if (rows.length >= columns.length - 1) return { columns, rows };
  return {
    columns: [
      { name: '', type: 'text' },
      ...rows.map(([name]): TableHead => ({ name: String(name), type: 'coefficient' })),
    ],
    rows: columns.slice(1).map(({ name }, at) => [name, ...rows.map((row) => row[at + 1])]),
  };
}
