import { didYouMean } from '#shared/did-you-mean';
import { countText } from '#shared/number-text';
import { formulaError, type Formula } from './formula-error';
import type { Graph } from './graph';
import { FORMULA_COLUMNS, type Series } from './operation';
import { FUNCTIONS } from './operations';
import { COMPARISONS } from './operators';
import { startOf, type Syntax } from './parse';

const LONGEST_WINDOW = 100_000;
const ONLY_BACKWARD = 'A feature may use only what is known at its bar; lag(series, 1) is the bar before.';

export interface Scope {
  formula: Formula;
  graph: Graph;
  /** Gives the value of `period`. It is called only if the formula uses it. */
  period(): number;
}

type Token<Type> = Extract<Syntax, { type: Type }>;

function compileName({ name, at }: Token<'Name'>, { formula, graph, period }: Scope): Series {
  if (name === 'period') return graph.constant(period());
  const column = FORMULA_COLUMNS.find((known) => known === name);
  if (column) return graph.column(column);
  if (Object.hasOwn(FUNCTIONS, name)) {
    throw formulaError(formula, at, `${name} lacks its arguments`, `Write ${FUNCTIONS[name].signature}.`);
  }
  throw formulaError(formula, at, `Unknown name "${name}"`, didYouMean(name, [...FORMULA_COLUMNS, 'period']));
}

function compileLength(syntax: Syntax, scope: Scope): number {
  const length = scope.graph.constantValue(compile(syntax, scope));
  const refusal = (cause: string, remedy: string): Error =>
    formulaError(scope.formula, startOf(syntax), cause, remedy);
  if (length === null)
    throw refusal('The length changes from bar to bar', 'Use a number or period, after the series.');
  if (length < 0) throw refusal(`A length of ${length} would look ahead`, ONLY_BACKWARD);
  if (!Number.isInteger(length) || length < 1 || length > LONGEST_WINDOW) {
    throw refusal(
      `The length is ${length}`,
      `Use a whole number of bars from 1 to ${countText(LONGEST_WINDOW)}.`,
    );
  }
  return length;
}

function compileCall({ name, at, arguments: given }: Token<'Call'>, scope: Scope): Series {
  const { formula, graph } = scope;
  if (name === 'lead') throw formulaError(formula, at, 'lead would look ahead', ONLY_BACKWARD);
  if (!Object.hasOwn(FUNCTIONS, name)) {
    throw formulaError(formula, at, `Unknown function "${name}"`, didYouMean(name, Object.keys(FUNCTIONS)));
  }
  const { signature } = FUNCTIONS[name];
  const wanted = signature.split(',').length;
  if (given.length !== wanted) {
    const cause = `${name} has too ${given.length < wanted ? 'few' : 'many'} arguments`;
    throw formulaError(formula, at, cause, `Write ${signature}.`);
  }
  const hasLength = signature.endsWith('length)');
  const inputs = (hasLength ? given.slice(0, -1) : given).map((argument) => compile(argument, scope));
  return graph.apply(name, inputs, hasLength ? compileLength(given[wanted - 1], scope) : 0);
}

function isComparison(syntax: Syntax): boolean {
  return syntax.type === 'BinaryExpression' && syntax.operator in COMPARISONS;
}

/** Adds a parsed formula to the scope's graph. */
export function compile(syntax: Syntax, scope: Scope): Series {
  const { formula, graph } = scope;
  switch (syntax.type) {
    case 'Number':
      return graph.constant(syntax.value);
    case 'Name':
      return compileName(syntax, scope);
    case 'Call':
      return compileCall(syntax, scope);
    case 'Group':
      return compile(syntax.inner, scope);
    case 'Negation':
      return graph.apply('-', [graph.constant(0), compile(syntax.inner, scope)]);
    case 'BinaryExpression':
      // Python and C read a < b < c differently, so neither reading is safe.
      if (isComparison(syntax) && isComparison(syntax.left)) {
        throw formulaError(
          formula,
          startOf(syntax),
          'Comparisons are chained',
          'For a < b < c, write (a < b) * (b < c).',
        );
      }
      return graph.apply(syntax.operator, [compile(syntax.left, scope), compile(syntax.right, scope)]);
  }
}
