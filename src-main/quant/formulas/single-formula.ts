import { computeSeries } from './advance';
import { compileAhead } from './compile';
import type { Formula } from './formula-error';
import { Graph } from './graph';
import { parseFormula } from './parse';
import { schedule, type Schedule } from './schedule';
import type { FormulaContext, FormulaInputs } from './scope';

/** One formula on its own, such as a label or a side. Plain data. */
export interface FormulaPlan extends Schedule {
  /** The number of the first bar that can have a value. */
  warmUp: number;
  /** The value of bar t is known at the close of bar t + `reach`, and no sooner. */
  reach: number;
}

export function planFormula(formula: Formula, context: FormulaContext): FormulaPlan {
  const graph = new Graph();
  const { series, ahead } = compileAhead(parseFormula(formula), { ...context, formula, graph });
  return {
    ...schedule(graph.nodes, [series]),
    warmUp: Math.max(0, graph.warmUpOf(series) - ahead),
    reach: ahead,
  };
}

/** Its value on every bar: NaN where it is missing, as on the last `reach` bars. */
export function computeFormula(plan: FormulaPlan, inputs: FormulaInputs): Float64Array {
  const values = computeSeries(plan, inputs);
  return values.copyWithin(0, plan.reach).fill(NaN, Math.max(0, values.length - plan.reach));
}
