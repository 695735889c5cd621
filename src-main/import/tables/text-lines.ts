import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import { type FileContent, damagedFile } from '../files/file-content';

export const LONGEST_LINE = 65_536;
const BYTE_ORDER_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
// A carriage return at the very end may be half of a pair, so it waits for the next chunk.
const LINE_END = /\r\n|\n|\r(?!$)/;
const LONE_LINE_END = /\r[^\n]|(^|[^\r])\n/;

export interface LineBatch {
  lines: string[];
  /** Whether this is the file's last line, and has no line end. */
  unfinished: boolean;
  /** Whether the text is UTF-8, with lines that all end in one way. */
  isPlain: boolean;
  bytesRead: number;
}

/** A file's lines, in batches, however they end. */
export async function* textLines(content: FileContent): AsyncGenerator<LineBatch> {
  const { name } = content;
  let decoder: TextDecoder | undefined;
  let rest = '';
  let count = 0;
  let bytesRead = 0;
  try {
    for await (const chunk of content.bytes()) {
      decoder ??= new TextDecoder(BYTE_ORDER_MARKS[chunk.toString('hex', 0, 2)]);
      const text = rest + decoder.decode(chunk, { stream: true });
      if (count === 0 && text.includes('\0')) {
        throw new InputError(
          `${name} is not text, Parquet, JSON or Feather. Export it as one of those.`,
          'files',
        );
      }
      const hasReturns = text.includes('\r');
      const lines = text.split(hasReturns ? LINE_END : '\n');
      const overlong = lines.findIndex((line) => line.length > LONGEST_LINE);
      if (overlong >= 0) {
        throw new InputError(
          `${name} line ${count + overlong + 1} is over ${countText(LONGEST_LINE)} characters long. Give a table with one row a line.`,
          'files',
        );
      }
      rest = lines.pop() ?? '';
      count += lines.length;
      bytesRead += chunk.length;
      const isPlain = decoder.encoding === 'utf-8' && !(hasReturns && LONE_LINE_END.test(text));
      yield { lines, unfinished: false, isPlain, bytesRead };
    }
  } catch (error) {
    throw error instanceof InputError ? error : damagedFile(name, error, ` near line ${count + 1}`);
  }
  if (decoder && rest)
    yield {
      lines: [rest.trimEnd()],
      unfinished: !rest.endsWith('\r'),
      isPlain: decoder.encoding === 'utf-8',
      bytesRead,
    };
}
