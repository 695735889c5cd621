import { dsvFormat } from 'd3-dsv';
import { countKnownHeaders } from '../column-names';
import { type ReadSettings, SAMPLE_ROWS } from './table';

/** The comma comes late, as files with other separators have commas in their numbers. */
const SEPARATORS = ['\t', ';', '|', ',', ' '];
const MOST_TITLE_LINES = 100;
/** A number, date or time, as no header is. */
const VALUE = /^[-+$€£(]?\.?\d[\d\s.,:/TZeE+-]*$/;
/** A comment, a Markdown fence, or a line of nothing but separators. */
const NO_DATA = /^(#(?![A-Z/]+[!?]?[,;\t|])|```|[\s,;|"]*$)/;

export interface TextShape {
  separator: string;
  header: string[] | undefined;
  /** The number of fields in a row. */
  width: number;
  /** The lines before the first row: titles, the header, units. */
  skip: number;
  sample: string[][];
}

export function holdsNoData(line: string): boolean {
  return NO_DATA.test(line);
}

export function fieldSplitter(separator: string): (line: string) => string[] {
  const { parseRows } = dsvFormat(separator);
  return (line) => {
    if (!line.includes('"')) return line.split(separator);
    if (!line.includes(separator)) return [line.replace(/^"([^"]*)"$/, '$1')];
    const [fields] = parseRows(line);
    // A spreadsheet that did not know the separator quotes each line whole.
    return fields.length === 1 ? (parseRows(fields[0])[0] ?? fields) : fields;
  };
}

/** Whether a row has `width` fields, not counting empty ones after them. */
export function hasWidth(fields: string[], width: number): boolean {
  return (
    fields.length === width || (fields.length > width && fields.slice(width).every((field) => !field.trim()))
  );
}

function filledWidth(fields: string[]): number {
  return fields.map(Boolean).lastIndexOf(true) + 1;
}

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0] ?? 0;
}

function shapeWith(
  separator: string,
  lines: string[],
  settings: ReadSettings,
): TextShape & { known: number } {
  const split = fieldSplitter(separator);
  const rows = lines.map((line) => split(line).map((field) => field.trim()));
  const isWords = (row: string[]): boolean => !row.some((field) => VALUE.test(field));
  const isData = (row: string[], at: number): boolean => !holdsNoData(lines[at]) && /\d/.test(row.join(''));
  const usualWidth = commonest(rows.filter(isData).map(filledWidth));

  // The header is the row of words that names most columns, or failing that the first of full width.
  const scores = rows.slice(0, MOST_TITLE_LINES).map((row) => {
    if (filledWidth(row) < 2 || !isWords(row)) return 0;
    return countKnownHeaders(row, settings) + (filledWidth(row) >= usualWidth ? 0.5 : 0);
  });
  const best = Math.max(0, ...scores);
  const headerAt = best > 0 ? scores.indexOf(best) : -1;
  const header = rows[headerAt]?.slice(0, filledWidth(rows[headerAt]));
  const width = header?.length ?? usualWidth;
  let skip = headerAt + 1;
  // A second header, such as a row of tickers, may have digits in its words.
  const isHeading = (row: string[]): boolean => isWords(row) && !/\d/.test(row[0]);
  while (skip < rows.length && (!isData(rows[skip], skip) || (header && isHeading(rows[skip])))) skip++;
  const sample = rows.filter((row, at) => at >= skip && isData(row, at) && hasWidth(row, width));
  return { separator, header, width, skip, sample: sample.slice(0, SAMPLE_ROWS), known: Math.floor(best) };
}

/** The shape of a list with one value a line, if that is what the lines are. */
function listShape(lines: string[]): TextShape | undefined {
  const isData = (line: string): boolean => !holdsNoData(line) && /\d/.test(line);
  const fieldsOf = (line: string): string[] => fieldSplitter(',')(line.trim());
  const skip = lines.findIndex((line) => isData(line) && /^\W*(\d|\p{L}{3,9}\W+\d+\W+\d)/u.test(line));
  const sample = lines.slice(skip).filter(isData).slice(0, SAMPLE_ROWS).map(fieldsOf);
  const isList = (row: string[]): boolean => hasWidth(row, 1) && !/[\t;|]/.test(row[0]);
  if (skip < 0 || !sample.every(isList)) return undefined;
  const header = lines
    .slice(0, skip)
    .filter((line) => !holdsNoData(line))
    .map(fieldsOf)
    .at(-1);
  return { separator: ',', header: header?.slice(0, 1), width: 1, skip, sample };
}

/** Finds the separator and the header from a file's first lines. */
export function textShape(lines: string[], settings: ReadSettings): TextShape {
  const list = settings.mayBeOneColumn && listShape(lines);
  if (list) return list;
  const shapes = SEPARATORS.map((separator) => shapeWith(separator, lines, settings));
  const isTable = ({ width, sample }: TextShape): number => Number(width > 1 && sample.length > 0);
  // Two known names are proof enough: splitting at spaces would find more in "Date and Time , Price".
  const merit = (shape: TextShape & { known: number }): number =>
    2 * Math.min(shape.known, 2) + isTable(shape);
  return shapes.sort((one, other) => merit(other) - merit(one))[0];
}
