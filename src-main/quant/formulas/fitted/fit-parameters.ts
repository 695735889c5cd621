import { isFitted } from '../graph';
import type { Fit, Fitted } from '../operation';
import { OPERATIONS } from '../operations';
import { columnsRead, type Schedule, type Step, stepsBehind } from '../schedule';
import type { FormulaInputs } from '../scope';
import { computeSeries } from '../advance';

/** The bars from `fromBar` up to, but without, `toBar`. */
export interface BarSpan {
  fromBar: number;
  toBar: number;
}

const fittedSteps = (steps: Step[]): Step[] => steps.filter(({ source }) => isFitted(source));

/** For each use of a fitted function, in the order of its fit, the results that depend on it. */
export function fittedResults({ steps }: Schedule): number[][] {
  return fittedSteps(steps).map((fitted) => {
    const dependent = new Set<number>();
    return steps.slice(steps.indexOf(fitted)).flatMap((step) => {
      const depends = step === fitted || step.inputs.some((input) => dependent.has(input));
      if (depends) dependent.add(step.output);
      else dependent.delete(step.output);
      return depends ? step.results : [];
    });
  });
}

/**
 * The plan with what was learned. Without this its fitted functions have arbitrary parameters, which are good only for
 * finding the missing values: `checkSameGaps` holds every fit to those.
 */
export function withFits<Plan extends Schedule>(plan: Plan, fits: Fit[]): Plan {
  const waiting = [...fits];
  const steps = plan.steps.map((step) => {
    const fit = isFitted(step.source) && waiting.shift();
    return fit ? { ...step, source: { ...step.source, parameters: fit.parameters } } : step;
  });
  return { ...plan, steps };
}

/** A schedule whose one result is the input of the step at `place`. */
function inputSchedule({ steps, buffers }: Schedule, place: number): Schedule {
  const behind = stepsBehind(steps, (step) => step === steps[place]).slice(0, -1);
  return {
    buffers,
    steps: behind.map((step, at) => ({ ...step, results: at === behind.length - 1 ? [0] : [] })),
  };
}

function runsIn(values: Float64Array): Float64Array[] {
  const runs: Float64Array[] = [];
  for (let start = 0, end = 0; end <= values.length; end++) {
    if (end < values.length && !Number.isNaN(values[end])) continue;
    if (end > start) runs.push(values.subarray(start, end));
    start = end + 1;
  }
  return runs;
}

/** Learns from the bars of `spans` alone: each span warms up on its own, and no bar outside them is read. */
export function fitParameters(plan: Schedule, inputs: FormulaInputs, spans: BarSpan[]): Fit[] {
  const fits: Fit[] = [];
  plan.steps.forEach(({ source }, place) => {
    if (!isFitted(source)) return;
    const schedule = inputSchedule(withFits(plan, fits), place);
    const names = ['closeTime', ...columnsRead(schedule)];
    const runs = spans.flatMap(({ fromBar, toBar }) => {
      const within = Object.fromEntries(names.map((name) => [name, inputs[name].subarray(fromBar, toBar)]));
      return runsIn(computeSeries(schedule, within as FormulaInputs));
    });
    fits.push((OPERATIONS[source.operation] as Fitted).fit(runs, ...source.parameters));
  });
  return fits;
}
