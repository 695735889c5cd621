import { CALENDAR_INPUTS } from './calendar';
import { formulaError } from './formula-error';
import { type Graph, isFitted } from './graph';
import { columnRemedy, functionRemedy } from './name-remedy';
import type { Series } from './operation';
import { FUNCTIONS } from './operations';
import { COMPARISONS } from './operators';
import { type Parameter, parametersOf, withDefaults } from './parameters';
import { startOf, type Syntax, type Token } from './parse';
import type { Scope } from './scope';

const ONLY_BACKWARD = 'Only a label may use what is not known at its bar; lag(series, 1) is the bar before.';

/**
 * The value that belongs to bar t is that of `series` on bar t + `ahead`. So `lead` and `lag` compute nothing until
 * their result meets another series, and no loop ever reads a later bar.
 */
export interface Shifted {
  series: Series;
  ahead: number;
}

function delayedTo(ahead: number, shifted: Shifted, graph: Graph): Series {
  const isInPlace = shifted.ahead === ahead || graph.constantValue(shifted.series) !== null;
  return isInPlace ? shifted.series : graph.apply('lag', [shifted.series], ahead - shifted.ahead);
}

function applyAligned(graph: Graph, operation: string, inputs: Shifted[], ...parameters: number[]): Shifted {
  const changing = inputs.filter(({ series }) => graph.constantValue(series) === null);
  const ahead = changing.length === 0 ? 0 : Math.max(...changing.map((input) => input.ahead));
  const aligned = inputs.map((input) => delayedTo(ahead, input, graph));
  return { series: graph.apply(operation, aligned, ...parameters), ahead };
}

function compileName({ name, at }: Token<'Name'>, { formula, graph, columns, period }: Scope): Series {
  if (name === 'period' && period) return graph.constant(period());
  if (columns.includes(name)) return graph.column(name);
  if (Object.hasOwn(FUNCTIONS, name)) {
    throw formulaError(formula, at, `${name} lacks its arguments`, `Write ${FUNCTIONS[name].signature}.`);
  }
  const remedy =
    name === 'period'
      ? 'Only features have periods, so use a number.'
      : columnRemedy(name, period ? [...columns, 'period'] : columns);
  throw formulaError(formula, at, `Unknown name "${name}"`, remedy);
}

function compileConstant(syntax: Syntax, { name, range }: Parameter, scope: Scope): number {
  const value = scope.graph.constantValue(compileShifted(syntax, scope).series);
  const refusal = (cause: string, remedy: string): Error =>
    formulaError(scope.formula, startOf(syntax), cause, remedy);
  if (value === null)
    throw refusal(`The ${name} changes from bar to bar`, 'Use a number or period, after the series.');
  if (name === 'length' && value < 0 && scope.role !== 'label')
    throw refusal(`A length of ${value} would look ahead`, ONLY_BACKWARD);
  if (range?.allows(value) === false) throw refusal(`The ${name} is ${value}`, `Use ${range.text}.`);
  return value;
}

function readUnasked({ name, at }: Token<'Call'>, { formula, graph, columns, calendar }: Scope): Shifted[] {
  return (FUNCTIONS[name].reads ?? []).map((column) => {
    if (column in CALENDAR_INPUTS) return { series: CALENDAR_INPUTS[column](graph, calendar), ahead: 0 };
    if (columns.includes(column)) return { series: graph.column(column), ahead: 0 };
    throw formulaError(
      formula,
      at,
      `${name} reads ${column}, which these bars lack,`,
      'Use another function.',
    );
  });
}

function checkedParameters({ name, at, arguments: given }: Token<'Call'>, scope: Scope): Parameter[] {
  const { formula, role } = scope;
  if (!Object.hasOwn(FUNCTIONS, name)) {
    throw formulaError(
      formula,
      at,
      `Unknown function "${name}"`,
      functionRemedy(name, Object.keys(FUNCTIONS)),
    );
  }
  if (name === 'lead' && role !== 'label')
    throw formulaError(formula, at, 'lead would look ahead', ONLY_BACKWARD);
  const { signature } = FUNCTIONS[name];
  const parameters = parametersOf(signature);
  const isShort = parameters[given.length]?.isOptional === false;
  if (isShort || given.length > parameters.length) {
    const cause = `${name} has too ${isShort ? 'few' : 'many'} arguments`;
    throw formulaError(formula, at, cause, `Write ${signature}.`);
  }
  return parameters;
}

function compileCall(call: Token<'Call'>, scope: Scope): Shifted {
  const parameters = checkedParameters(call, scope);
  const inputs = readUnasked(call, scope);
  const constants: number[] = [];
  call.arguments.forEach((argument, place) => {
    if (parameters[place].range) constants.push(compileConstant(argument, parameters[place], scope));
    else inputs.push(compileShifted(argument, scope));
  });
  if (call.name === 'lead') return { ...inputs[0], ahead: inputs[0].ahead + constants[0] };
  if (call.name === 'lag') return { ...inputs[0], ahead: inputs[0].ahead - constants[0] };
  const { formula, graph, role } = scope;
  const result = applyAligned(
    graph,
    call.name,
    inputs,
    ...withDefaults(FUNCTIONS[call.name].signature, constants),
  );
  if (role !== 'feature' && isFitted(graph.nodes[result.series].source)) {
    const remedy = 'Only a feature has training rows. Use std, or fracDiff with a d.';
    throw formulaError(formula, call.at, `${call.name} would be fitted to the data`, remedy);
  }
  return result;
}

function isComparison(syntax: Syntax): boolean {
  return syntax.type === 'BinaryExpression' && syntax.operator in COMPARISONS;
}

function compileShifted(syntax: Syntax, scope: Scope): Shifted {
  const { formula, graph } = scope;
  const applyTo = (operation: string, ...operands: Syntax[]): Shifted =>
    applyAligned(
      graph,
      operation,
      operands.map((operand) => compileShifted(operand, scope)),
    );
  switch (syntax.type) {
    case 'Number':
      return { series: graph.constant(syntax.value), ahead: 0 };
    case 'Name':
      return { series: compileName(syntax, scope), ahead: 0 };
    case 'Call':
      return compileCall(syntax, scope);
    case 'Group':
      return compileShifted(syntax.inner, scope);
    case 'Negation':
      return applyTo('-', { type: 'Number', at: syntax.at, value: 0 }, syntax.inner);
    case 'ConditionalExpression':
      return applyTo('if', syntax.test, syntax.consequent, syntax.alternate);
    case 'BinaryExpression':
      // Python and C read a < b < c differently, so neither reading is safe.
      if (isComparison(syntax) && isComparison(syntax.left)) {
        const remedy = 'For a < b < c, write a < b and b < c.';
        throw formulaError(formula, startOf(syntax), 'Comparisons are chained', remedy);
      }
      return applyTo(syntax.operator, syntax.left, syntax.right);
  }
}

/** Adds a parsed formula to the scope's graph. `ahead` is the most bars that it looks ahead: 0 but for a label. */
export function compileAhead(syntax: Syntax, scope: Scope): Shifted {
  const shifted = compileShifted(syntax, scope);
  const ahead = Math.max(0, shifted.ahead);
  return { series: delayedTo(ahead, shifted, scope.graph), ahead };
}

/** The same for a feature or a side, which cannot look ahead. */
export function compile(syntax: Syntax, scope: Scope & { role: 'feature' | 'side' }): Series {
  return compileAhead(syntax, scope).series;
}
