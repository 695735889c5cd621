import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import { type FileContent, damagedFile } from '../files/file-content';

export const LONGEST_LINE = 65_536;
const BYTE_ORDER_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
// A carriage return at the very end may be half of a pair, so it waits for the next chunk.
const LINE_END = /\r\n|\n|\r(?!$)/;

export interface LineBatch {
  lines: string[];
  /** Whether this is the file's last line, and has no line end. */
  unfinished: boolean;
  encoding: string;
}

/** A file's lines, in batches, however they end. */
export async function* textLines(content: FileContent): AsyncGenerator<LineBatch> {
  const { name } = content.file;
  let decoder: TextDecoder | undefined;
  let rest = '';
  let count = 0;
  try {
    for await (const chunk of content.bytes()) {
      decoder ??= new TextDecoder(BYTE_ORDER_MARKS[chunk.toString('hex', 0, 2)]);
      const text = rest + decoder.decode(chunk, { stream: true });
      if (count === 0 && text.includes('\0')) {
        throw new InputError(
          `${name} is neither text nor Parquet. Export the trades as CSV or Parquet.`,
          'files',
        );
      }
      const lines = text.split(text.includes('\r') ? LINE_END : '\n');
      const overlong = lines.findIndex((line) => line.length > LONGEST_LINE);
      if (overlong >= 0) {
        throw new InputError(
          `${name} line ${count + overlong + 1} is over ${countText(LONGEST_LINE)} characters long. Give a table with one trade a line.`,
          'files',
        );
      }
      rest = lines.pop() ?? '';
      count += lines.length;
      yield { lines, unfinished: false, encoding: decoder.encoding };
    }
  } catch (error) {
    throw error instanceof InputError ? error : damagedFile(name, error, ` near line ${count + 1}`);
  }
  if (decoder && rest)
    yield { lines: [rest.trimEnd()], unfinished: !rest.endsWith('\r'), encoding: decoder.encoding };
}
