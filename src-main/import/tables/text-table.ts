import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '#shared/input-error';
import { type FileContent, plainPath } from '../files/file-content';
import { sqlPath, sqlText } from '../sql';
import {
  MOST_COLUMNS,
  MOST_LISTED,
  type Reading,
  type Rejects,
  SAMPLE_ROWS,
  type Table,
  columnSql,
} from './table';
import { LONGEST_LINE, textLines } from './text-lines';
import { type TextShape, fieldSplitter, hasWidth, holdsNoData, textShape } from './text-shape';

const HEAD_LINES = 2 * SAMPLE_ROWS;

/** Nothing is left to DuckDB's guesses, which round prices, swap dates and drop rows. */
function csvRows(path: string, columns: string[], separator: string, quote: string, skip: number): string {
  return `read_csv(${sqlPath(path)}, columns = {${columns.map((column) => `${column}: 'VARCHAR'`)}},
    delim = ${sqlText(separator)}, quote = '${quote}', escape = '${quote}', skip = ${skip}, comment = '',
    header = false, auto_detect = false, strict_mode = true, hive_partitioning = false, compression = 'none',
    max_line_size = ${4 * LONGEST_LINE})`;
}

/** A last line that stops within a word, such as the symbol, which the line before has in full. */
function endsMidWord(fields: string[], before: string[]): boolean {
  const [word, whole] = [fields, before].map((row) => row.at(-1)?.trim() ?? '');
  return /^\p{L}/u.test(word) && word !== whole && whole.startsWith(word);
}

/** The chosen fields of each well-formed line, after its number and between tabs. */
async function* numberedText(
  content: FileContent,
  { separator, header, width, skip }: TextShape,
  columns: number[],
  rejects: Rejects,
): AsyncGenerator<string> {
  const split = fieldSplitter(separator);
  const repeatsHeader = (fields: string[]): boolean =>
    columns.every((at) => fields[at].trim() === header?.[at]);
  let line = 0;
  let before: string[] = [];
  const reject = (reason: string): void => {
    if (rejects.count++ < MOST_LISTED) rejects.first.push({ file: content.file.name, line, reason });
  };
  for await (const { lines, unfinished } of textLines(content)) {
    let text = '';
    for (const source of lines) {
      if (++line <= skip || holdsNoData(source)) continue;
      const fields = split(source);
      if (!hasWidth(fields, width)) reject(`it has ${fields.length} of ${width} fields`);
      else if (unfinished && endsMidWord(fields, before)) reject('it is cut off');
      else if (!repeatsHeader(fields)) {
        text += line;
        for (const at of columns) text += `\t${fields[at].replaceAll('\t', ' ').trim()}`;
        text += '\n';
      }
      before = fields;
    }
    yield text;
  }
}

/** A stray quote in a header would make DuckDB skip rows with it, and say nothing. */
function hasPairedQuotes(line: string): boolean {
  return !line.replace(/(?<=^|[,;|\s])"[^"]*"(?=$|[,;|\s])/g, '').includes('"');
}

async function readHead(content: FileContent): Promise<{ head: string[]; isUtf8: boolean }> {
  let head: string[] = [];
  let isUtf8 = true;
  for await (const { lines, encoding } of textLines(content)) {
    head = head.concat(lines.slice(0, HEAD_LINES - head.length));
    isUtf8 = encoding === 'utf-8';
    if (head.length === HEAD_LINES) break;
  }
  return { head, isUtf8 };
}

function refuseOtherText(name: string, head: string[], { width, skip, sample }: TextShape): void {
  const refusal = (cause: string): InputError => new InputError(`${name} ${cause}`, 'files');
  if (/^\s*([[{]\s*([[{"]|$)|<[!?]|<html)/i.test(head[0] ?? ''))
    throw refusal('is JSON or a web page, not a table. Export the trades as CSV or Parquet.');
  if (width > MOST_COLUMNS) throw refusal(`has over ${MOST_COLUMNS} columns. Keep those of the trades.`);
  if (width === 1) throw refusal('is not a table. Separate its columns by commas, semicolons or tabs.');
  if (sample.length === 0 && skip < head.length)
    throw refusal(`line ${skip + 1} does not have the ${width} fields of the header. Check the separators.`);
}

export async function openTextTable(content: FileContent, reading: Reading): Promise<Table> {
  const { name, settings, scratch, signal } = reading;
  const { head, isUtf8 } = await readHead(content);
  const shape = textShape(head, settings);
  refuseOtherText(name, head, shape);
  const { separator, header, width, skip, sample } = shape;
  return {
    header,
    sample,
    types: Array<string>(width).fill('VARCHAR'),
    decimalMark: separator === ',' ? 'point' : undefined,
    async quickRows() {
      // DuckDB does not count blank and quoted lines as an editor does, so it may skip a header and no more.
      if (!isUtf8 || skip !== (header ? 1 : 0) || !hasPairedQuotes(head[0])) return undefined;
      const path = await plainPath(content, join(scratch, 'unpacked'), signal);
      const fields = fieldSplitter(separator)(head[skip]);
      return csvRows(
        path,
        fields.map((_, position) => columnSql(position)),
        separator,
        '"',
        skip,
      );
    },
    async numberedRows(columns) {
      const path = join(scratch, 'numbered');
      const rejects = { count: 0, first: [] };
      await writeFile(path, numberedText(content, shape, columns, rejects), { signal });
      const rows = csvRows(path, ['line', ...columns.map(columnSql)], '\t', '', 0);
      return { rows: `(SELECT * REPLACE (line::BIGINT AS line) FROM ${rows})`, rejects };
    },
  };
}
