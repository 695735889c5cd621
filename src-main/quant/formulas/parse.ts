import jsep from 'jsep';
import { formulaError, type Formula } from './formula-error';
import { COMPARISONS } from './operators';

const MOST_CHARACTERS = 1000;
const MOST_DEPTH = 32;

/** `at` is where the token starts in the text. jsep makes the last two kinds, which have no place of their own. */
export type Syntax =
  | { type: 'Number'; at: number; value: number }
  | { type: 'Name'; at: number; name: string }
  | { type: 'Call'; at: number; name: string; arguments: Syntax[] }
  | { type: 'Group' | 'Negation'; at: number; inner: Syntax }
  | { type: 'BinaryExpression'; operator: string; left: Syntax; right: Syntax }
  | { type: 'ConditionalExpression'; test: Syntax; consequent: Syntax; alternate: Syntax };

export type Token<Type> = Extract<Syntax, { type: Type }>;

export function operandsOf(syntax: Syntax): Syntax[] {
  if (syntax.type === 'BinaryExpression') return [syntax.left, syntax.right];
  if (syntax.type === 'ConditionalExpression') return [syntax.test, syntax.consequent, syntax.alternate];
  if (syntax.type === 'Call') return syntax.arguments;
  return 'inner' in syntax ? [syntax.inner] : [];
}

/** The operator or function that makes it, or else its type. */
export function operationOf(syntax: Syntax): string {
  if (syntax.type === 'BinaryExpression') return syntax.operator;
  if (syntax.type === 'ConditionalExpression') return 'if';
  return syntax.type === 'Call' ? syntax.name : syntax.type;
}

export function startOf(syntax: Syntax): number {
  return 'at' in syntax ? syntax.at : startOf(operandsOf(syntax)[0]);
}

// jsep's hooks are global, and so is the count of the tokens that they are inside.
let depth = 0;

function readGroup(parser: jsep.HookScope): Syntax {
  const at = parser.index++;
  const inner = parser.gobbleExpression() as Syntax;
  if (parser.char !== ')') parser.throwError('Expected )');
  parser.index++;
  return { type: 'Group', at, inner };
}

/** Backticks hold a name that has spaces or signs in it. */
function readWord(parser: jsep.HookScope): string {
  if (parser.char !== '`') {
    if (!/[\p{L}_]/u.test(parser.char)) parser.throwError('Expected a name');
    return (parser.gobbleIdentifier() as jsep.Identifier).name;
  }
  const start = parser.index + 1;
  const end = parser.expr.indexOf('`', start);
  if (end < 0) parser.throwError('Unclosed `');
  parser.index = end + 1;
  return parser.expr.slice(start, end).replace(/\s/g, ' ');
}

function readNameOrCall(parser: jsep.HookScope): Syntax {
  const at = parser.index;
  let name = readWord(parser);
  while (parser.expr[parser.index] === '.') {
    parser.index++;
    name += `.${readWord(parser)}`;
  }
  parser.gobbleSpaces();
  if (parser.char !== '(') return { type: 'Name', at, name };
  parser.index++;
  return {
    type: 'Call',
    at,
    name,
    arguments: parser.gobbleArguments(')'.charCodeAt(0)) as unknown as Syntax[],
  };
}

function readOperand(parser: jsep.HookScope): Syntax {
  const { index: at, char } = parser;
  if (char === '(') return readGroup(parser);
  if (/[\p{L}_`]/u.test(char)) return readNameOrCall(parser);
  if (/[\d.]/.test(char)) return { type: 'Number', at, value: Number(parser.gobbleNumericLiteral()?.value) };
  if (char !== '-' && char !== '+') parser.throwError('Expected a number, a name or (');
  parser.index++;
  return { type: char === '-' ? 'Negation' : 'Group', at, inner: parser.gobbleToken() as Syntax };
}

// A power is read as part of its base's token, so that it binds tighter than a sign before it, and to the right.
jsep.hooks.add('gobble-token', function (token) {
  if (depth++ > MOST_DEPTH) this.throwError(`More than ${MOST_DEPTH} levels of nesting`);
  const left = readOperand(this);
  this.gobbleSpaces();
  const power = ['^', '**'].find((spelling) => this.expr.startsWith(spelling, this.index));
  this.index += power?.length ?? 0;
  token.node = power ? { type: 'BinaryExpression', operator: '^', left, right: this.gobbleToken() } : left;
  depth--;
});

// Left alone, jsep takes `close open` for a list of two expressions.
jsep.hooks.add(
  'after-expression',
  function () {
    const isEnd = ['', '?', ':'].includes(this.char) || (depth > 0 && ',)'.includes(this.char));
    if (!isEnd) this.throwError(`Unexpected ${JSON.stringify(this.char)}`);
  },
  true,
);

jsep.removeAllBinaryOps();
[['or', '||'], ['and', '&&'], Object.keys(COMPARISONS), ['+', '-'], ['*', '/']].forEach(
  (operators, level) => {
    for (const operator of operators) jsep.addBinaryOp(operator, level + 1);
  },
);

export function parseFormula(formula: Formula): Syntax {
  const { text } = formula;
  if (text.length > MOST_CHARACTERS) {
    throw formulaError(
      formula,
      MOST_CHARACTERS,
      `The limit of ${MOST_CHARACTERS} characters is passed`,
      'Shorten it.',
    );
  }
  const remedy = 'A formula looks like (close - sma(close, 10)) / atr(14).';
  if (/^\s*([,;]|$)/.test(text)) throw formulaError(formula, 0, 'Expected a number, a name or (', remedy);
  depth = 0;
  try {
    return jsep(text) as Syntax;
  } catch (error) {
    const { index, description } = error as { index?: number; description: string };
    if (index === undefined) throw error;
    throw formulaError(formula, index, description.replace(/\s/g, ' '), remedy);
  }
}
