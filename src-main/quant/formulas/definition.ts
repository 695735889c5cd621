import type { Graph } from './graph';
import type { Defined, Operation, Series } from './operation';
import { OPERATIONS } from './operations';
import { parametersOf, withDefaults } from './parameters';
import { operandsOf, operationOf, parseFormula, type Syntax } from './parse';

const parsed = new Map<string, Syntax>();

function syntaxOf(text: string): Syntax {
  const syntax = parsed.get(text) ?? parseFormula({ name: text, text, setting: '' });
  parsed.set(text, syntax);
  return syntax;
}

/** Adds a function's own formula to the graph. That may call any operation, and is trusted to be right. */
export function expandDefinition(
  graph: Graph,
  { signature, reads = [], formula, where = {} }: Operation & Defined,
  inputs: Series[],
  constants: number[],
): Series {
  const names = [...reads, ...parametersOf(signature).map(({ name }) => name)];
  const given = [...inputs, ...constants.map((value) => graph.constant(value))];
  const named = (name: string): Series => given[names.indexOf(name)] ?? expand(syntaxOf(where[name]));

  function expand(syntax: Syntax): Series {
    if (syntax.type === 'Number') return graph.constant(syntax.value);
    if (syntax.type === 'Name') return named(syntax.name);
    const operands = operandsOf(syntax).map(expand);
    if (syntax.type === 'Group') return operands[0];
    if (syntax.type === 'Negation') return graph.apply('-', [graph.constant(0), ...operands]);
    const name = operationOf(syntax);
    const { signature: called = '()', reads: unasked = [] } = OPERATIONS[name];
    const firstConstant = parametersOf(called).findIndex(({ range }) => range);
    const values = firstConstant < 0 ? [] : operands.splice(firstConstant);
    const parameters = values.map((value) => graph.constantValue(value) ?? NaN);
    return graph.apply(name, [...unasked.map(named), ...operands], ...withDefaults(called, parameters));
  }
  return expand(syntaxOf(formula));
}
