import { evenSample, rowRange } from '#quant/row-numbers';
import { take } from '#quant/take';
import { didYouMean } from '#shared/did-you-mean';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import { countText } from '#shared/number-text';
import { MOST_PLOTTED, type Source } from '#shared/results/explore';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { type ExploredTable, LABEL, type Series, exploredTable } from './explored-table';

/** Past this many, an unknown name is not answered with the list of the known ones. */
const MOST_LISTED = 30;
/** The work and the memory of comparing every pair grow faster than the square of this. */
const MOST_PAIRED = 5000;

export interface Selection {
  of: Source;
  columns?: string[];
}

/** A stage that works on a source's table. `settings` are all else that its result depends on. */
export function analysisStage<Result>(
  loaded: LoadedStudy,
  name: string,
  settings: Selection,
  analyse: (table: ExploredTable, job: Job) => Promise<Result>,
): Stage<Result> {
  const table = exploredTable(loaded, settings.of);
  return loaded.services.cache.stage({
    name: `${name} of ${settings.of}`,
    inputs: [table.key, settings],
    compute: async (job) => analyse(await table.get(job), job),
  });
}

export function namedColumns({ columns }: ExploredTable, names: string[]): Series[] {
  const byName = new Map(columns.map((column) => [column.name, column]));
  return [...new Set(names)].map((name) => {
    const column = byName.get(name);
    if (column) return column;
    const remedy = didYouMean(name, [...byName.keys()]);
    const isLong = byName.size > MOST_LISTED && !remedy.endsWith('?');
    throw new InputError(`There is no column "${name}". ${isLong ? 'The summary lists them all.' : remedy}`);
  });
}

export const withoutLabel = ({ columns, labelNote }: ExploredTable): Series[] =>
  labelNote ? columns.slice(0, -1) : columns;

export function plottedColumns(table: ExploredTable, names?: string[]): Series[] {
  if (!names) return withoutLabel(table).slice(0, MOST_PLOTTED);
  if (names.length <= MOST_PLOTTED) return namedColumns(table, names);
  throw new InputError(`A plot shows at most ${MOST_PLOTTED} columns. Choose fewer.`);
}

export function pairedColumns(table: ExploredTable, names?: string[]): Series[] {
  const columns = names ? namedColumns(table, names) : withoutLabel(table);
  if (columns.length <= MOST_PAIRED) return columns;
  throw new InputError(
    `Every pair is compared for up to ${countText(MOST_PAIRED)} columns, and there are ${countText(columns.length)}. Use fewer.`,
  );
}

export function notesOn({ note, labelNote }: ExploredTable, columns: Series[]): string[] {
  return labelNote && columns.some(({ name }) => name === LABEL) ? [note, labelNote] : [note];
}

/** The rows on which no column lacks a value. Features lack none. */
export function completeRows(table: ExploredTable, columns: Series[]): Uint32Array {
  const gapped = table.labelNote ? columns.filter(({ name }) => name === LABEL) : columns;
  return rowRange(0, table.time.length).filter((row) =>
    gapped.every(({ values }) => !Number.isNaN(values[row])),
  );
}

/** The columns on their complete rows, or on `most` of those, with a note of what that leaves out. */
export function onCompleteRows(
  table: ExploredTable,
  columns: Series[],
  most = Infinity,
): { columns: Series[]; rows: number; notes: string[] } {
  const complete = completeRows(table, columns);
  if (complete.length < 2)
    throw new InputError(
      'Fewer than two rows have a value in all of these columns. Choose others, or add data.',
    );
  const rows = evenSample(complete, most);
  const notes = notesOn(table, columns);
  if (rows.length < complete.length)
    notes.push(`It uses ${countText(rows.length)} of the ${countText(complete.length)} rows, evenly spread.`);
  else if (!table.labelNote && rows.length < table.time.length - 1)
    notes.push(`It uses the ${countText(rows.length)} rows on which every column has a value.`);
  return { columns: onRows(columns, rows), rows: rows.length, notes };
}

/** Columns that shared their places still do. */
export function onRows(columns: Series[], rows: Uint32Array): Series[] {
  const shared = new Set(columns.map(({ places }) => places));
  const taken = new Map([...shared].map((places) => [places, take(places, rows)]));
  return columns.map((column) => ({ ...column, places: taken.get(column.places) ?? column.places }));
}
