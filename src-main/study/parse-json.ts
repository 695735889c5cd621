import { type JSONVisitor, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '#shared/input-error';

/** The parser recurses, and so needs a bound on the nesting. */
const DEEPEST = 100;

/** Reads JSON that a person may have typed, and names the place of a mistake. */
export function parseJson(text: string, path: string): unknown {
  const refuse = (cause: string, line: number, column: number): never => {
    throw new InputError(
      `${path} is not valid JSON at line ${line + 1}, column ${column + 1}: ${cause}. Mend it there.`,
    );
  };
  const keys: Set<string>[] = [];
  const enter = (_offset: number, _length: number, line: number, column: number): void => {
    if (keys.push(new Set()) > DEEPEST) refuse(`brackets are nested over ${DEEPEST} deep`, line, column);
  };
  const visitor: JSONVisitor = {
    onError: (error, _offset, _length, line, column) =>
      refuse(
        printParseErrorCode(error)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase(),
        line,
        column,
      ),
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: () => void keys.pop(),
    onArrayEnd: () => void keys.pop(),
    onObjectProperty(key, _offset, _length, line, column) {
      if (keys[keys.length - 1].has(key)) refuse(`"${key}" is given twice`, line, column);
      keys[keys.length - 1].add(key);
    },
  };
  // Comments are refused because saving from the window would drop them.
  const options = { allowTrailingComma: true, disallowComments: true };
  visit(text, visitor, options);
  return parse(text, [], options);
}
