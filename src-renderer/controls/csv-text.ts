import { csvFormatRows } from 'd3-dsv';
import type { FigureType } from '#shared/results/model-tables';
import type { ColumnType } from '#shared/results/workstation';
import { spreadsheetText } from '#shared/spreadsheet-text';
import { isoTime, SECOND } from '#shared/time';
import type { Cell } from './sorting.svelte';

export type CellType = ColumnType | FigureType | 'duration';

/** A table that the page holds whole. */
export interface PageTable {
  columns: Record<string, CellType>;
  rows: Cell[][];
}

function cellText(cell: Cell, type: CellType): string {
  if (typeof cell !== 'number') return spreadsheetText(cell ?? '');
  return type === 'time' ? isoTime(cell) : String(type === 'duration' ? cell / SECOND : cell);
}

/** Times are in UTC. The byte-order mark tells Excel that names are UTF-8. */
export function csvText({ columns, rows }: PageTable): string {
  const header = Object.entries(columns).map(([name, type]) => (type === 'duration' ? `${name} (s)` : name));
  const types = Object.values(columns);
  const body = rows.map((row) => row.map((cell, at) => cellText(cell, types[at])));
  return `\uFEFF${csvFormatRows([header.map(spreadsheetText), ...body])}\n`;
}
