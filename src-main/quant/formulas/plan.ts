import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import { compile } from './compile';
import type { Formula } from './formula-error';
import { Graph } from './graph';
import { inputsOf, usesPeriod } from './inputs-of';
import type { Series } from './operation';
import { parseFormula } from './parse';
import { schedule, type Schedule } from './schedule';
import type { FormulaContext } from './scope';

const MOST_SERIES = 50_000;
const MOST_WINDOW_BARS = 10_000_000;
const PRICE = /(^|\.)(open|high|low|close|vwap)$/;

/** A formula at one period. */
export interface PlannedResult {
  name: string;
  formula: Formula;
  /** Null if the formula does not use it. */
  period: number | null;
  inputs: string[];
  /** The bars between its inputs' first value and its own. */
  warmUp: number;
}

/** The features of one series of bars. Plain data. */
export interface FeaturePlan extends Schedule {
  results: PlannedResult[];
  /** The prices whose logarithm is taken, each with the first formula that takes it. */
  loggedPrices: { price: string; formula: Formula }[];
}

function checkSize(graph: Graph): void {
  const limits: [number, number, string][] = [
    [graph.nodes.length, MOST_SERIES, 'distinct operations'],
    [graph.windowBars, MOST_WINDOW_BARS, 'bars in all their windows together'],
  ];
  for (const [count, most, unit] of limits) {
    if (count <= most) continue;
    throw new InputError(
      `The features have more than ${countText(most)} ${unit}. Use fewer formulas or periods.`,
      'features',
    );
  }
}

function loggedPricesFrom(first: Series, { nodes }: Graph): string[] {
  return nodes.slice(first).flatMap(({ source, inputs }) => {
    if (source.kind !== 'kernel' || source.operation !== 'log') return [];
    const input = nodes[inputs[0]].source;
    return input.kind === 'column' && PRICE.test(input.column) ? input.column : [];
  });
}

export function planFeatures(
  formulas: Formula[],
  periods: number[],
  context: Omit<FormulaContext, 'role'>,
): FeaturePlan {
  const graph = new Graph();
  const results: PlannedResult[] = [];
  const outputs: Series[] = [];
  const loggedPrices: FeaturePlan['loggedPrices'] = [];
  for (const formula of formulas) {
    const syntax = parseFormula(formula);
    const isRepeated = usesPeriod(syntax);
    const firstNew = graph.nodes.length;
    for (const period of isRepeated ? periods : periods.slice(0, 1)) {
      const series = compile(syntax, { ...context, role: 'feature', formula, graph, period: () => period });
      checkSize(graph);
      outputs.push(series);
      const name = isRepeated ? `${formula.name}_${period}` : formula.name;
      results.push({
        name,
        formula,
        period: isRepeated ? period : null,
        inputs: inputsOf(syntax),
        warmUp: graph.warmUpOf(series),
      });
    }
    loggedPrices.push(...loggedPricesFrom(firstNew, graph).map((price) => ({ price, formula })));
  }
  return { ...schedule(graph.nodes, outputs), results, loggedPrices };
}
