import { InputError } from '#shared/input-error';
import { type FileContent, plainPath } from '../files/file-content';
import { delimitedRows, rewrittenRows } from './delimited-rows';
import { type Reading, type RowOrigin, SAMPLE_ROWS, type Table } from './table';
import { textLines } from './text-lines';
import { type TextShape, fieldSplitter, hasWidth, holdsNoData, textShape } from './text-shape';

const MOST_LINES_A_ROW = 20;
const HEAD_LINES = 2 * SAMPLE_ROWS;
/** What is written for a line of the wrong shape. Having one field, it is misshapen there too. */
const MISSHAPEN = ['?'];

type Judgement = Omit<RowOrigin, 'line'> & { fields?: string[] };
/** Tells what a line holds. `before` is given for a last line that has no line end. */
type Judge = (line: string, before?: string) => Judgement;

/** A last line that stops within a word, such as the symbol, which the line before has in full. */
function endsMidWord(fields: string[], before: string[]): boolean {
  const [word, whole] = [fields, before].map((row) => row.at(-1)?.trim() ?? '');
  return /^\p{L}/u.test(word) && word !== whole && whole.startsWith(word);
}

function lineJudge({ separator, header, width }: TextShape): Judge {
  const split = fieldSplitter(separator);
  return (line, before) => {
    if (holdsNoData(line)) return { holdsNoData: true };
    const fields = split(line);
    if (!hasWidth(fields, width)) return { fault: `it has ${fields.length} of ${width} fields` };
    if (before && endsMidWord(fields, split(before))) return { fault: 'it is cut off' };
    if (header?.every((name, at) => fields[at].trim() === name)) return { holdsNoData: true };
    return { fields: fields.length === width ? fields : fields.slice(0, width) };
  };
}

/** Joins each row that line breaks within quotes have split. The lines it took up are left empty. */
function joinQuotedLines(lines: string[], judge: Judge): void {
  const isOpen = (line: string): boolean => line.includes('"') && line.split('"').length % 2 === 0;
  for (let at = 0; at < lines.length; at++) {
    if (!isOpen(lines[at]) || holdsNoData(lines[at])) continue;
    const end = at + 2 + lines.slice(at + 1, at + MOST_LINES_A_ROW).findIndex(isOpen);
    const row = lines.slice(at, end).join(' ');
    if (isOpen(row) || !judge(row).fields || lines.slice(at + 1, end).some((line) => judge(line).fields))
      continue;
    lines.fill('', at, end)[at] = row;
  }
}

/** The lines past the header, in batches, each with the number of its first. */
async function* bodyLines(
  content: FileContent,
  skip: number,
  { signal, onProgress }: Reading,
): AsyncGenerator<{ lines: string[]; first: number; before?: string }> {
  let count = 0;
  let last: string | undefined;
  for await (const { lines, unfinished, bytesRead } of textLines(content)) {
    signal.throwIfAborted();
    onProgress(Math.min(1, bytesRead / content.size));
    const from = Math.max(0, skip - count);
    yield { lines: lines.slice(from), first: count + from + 1, before: unfinished ? last : undefined };
    count += lines.length;
    last = lines.at(-1) ?? last;
  }
}

/** A stray quote in a header would make DuckDB skip rows with it, and say nothing. */
function hasPairedQuotes(line: string): boolean {
  return !line.replace(/(?<=^|[,;|\s])"[^"]*"(?=$|[,;|\s])/g, '').includes('"');
}

async function readHead(content: FileContent): Promise<{ head: string[]; isPlain: boolean }> {
  let head: string[] = [];
  let isPlain = true;
  for await (const batch of textLines(content)) {
    head = head.concat(batch.lines.slice(0, HEAD_LINES - head.length));
    isPlain &&= batch.isPlain;
    if (head.length === HEAD_LINES) break;
  }
  return { head, isPlain };
}

function refuseOtherText(
  { name, settings }: Reading,
  head: string[],
  { width, skip, sample }: TextShape,
): void {
  const refusal = (cause: string): InputError => new InputError(`${name} ${cause}`, 'files');
  if (/^\s*(<[!?]|<html)/i.test(head[0] ?? ''))
    throw refusal('is a web page, not a table. Download it again.');
  if (width === 1 && !settings.mayBeOneColumn)
    throw refusal('is not a table. Separate its columns by commas, semicolons or tabs.');
  if (sample.length === 0 && skip < head.length)
    throw refusal(`line ${skip + 1} does not have the ${width} fields of the header. Check the separators.`);
}

export async function openTextTable(content: FileContent, reading: Reading): Promise<Table> {
  const { head, isPlain } = await readHead(content);
  const shape = textShape(head, reading.settings);
  refuseOtherText(reading, head, shape);
  const { separator, header, width, skip, sample } = shape;
  const judge = lineJudge(shape);

  async function trace(positions: number[], isRow: (line: string) => boolean): Promise<RowOrigin[]> {
    const origins: RowOrigin[] = [];
    let position = 0;
    for await (const { lines, first, before } of bodyLines(content, skip, reading)) {
      joinQuotedLines(lines, judge);
      for (let at = 0; at < lines.length; at++) {
        if (isRow(lines[at]) && position++ === positions[origins.length])
          origins.push({ line: first + at, ...judge(lines[at], before) });
      }
      if (origins.length === positions.length) break;
    }
    return origins;
  }

  async function* dataRows(): AsyncGenerator<string[][]> {
    for await (const { lines, before } of bodyLines(content, skip, reading)) {
      joinQuotedLines(lines, judge);
      const judged = lines.map((line) => judge(line, before));
      yield judged.filter((row) => !row.holdsNoData).map(({ fields }) => fields ?? MISSHAPEN);
    }
  }

  const quickRows: Table['quickRows'] = async () => {
    const spare = Math.max(0, fieldSplitter(separator)(head[skip]).length - width) + 1;
    return {
      sql: delimitedRows(await plainPath(content, reading), { separator, quote: '"', skip, width, spare }),
      trace: (positions) => trace(positions, (line) => line !== ''),
    };
  };
  return {
    header,
    sample,
    types: Array<string>(width).fill('VARCHAR'),
    separator,
    decimalMark: separator === ',' ? 'point' : undefined,
    quickRows: isPlain && head.slice(0, skip).every(hasPairedQuotes) ? quickRows : undefined,
    rows: async () => ({
      sql: await rewrittenRows(dataRows(), width, reading),
      trace: (positions) => trace(positions, (line) => !judge(line).holdsNoData),
    }),
  };
}
