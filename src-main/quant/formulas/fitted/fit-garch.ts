import { cross, least, sum } from 'd3-array';
import { InputError } from '#shared/input-error';

const FEWEST_RETURNS = 100;
/** On the logistic scale, which keeps the weights positive and their sum under 1. */
const FARTHEST = 12;
const FINEST_STEP = 1e-3;
const STARTS = cross([0, 2, 4], [-3, -1]);
const DIRECTIONS = cross([-1, 0, 1], [-1, 0, 1]).filter(([first, second]) => first !== 0 || second !== 0);

/** The long-run variance, and the weights of the last squared return and of the last variance. */
export type GarchParameters = [longRun: number, alpha: number, beta: number];

export function nextVariance(
  [longRun, alpha, beta]: GarchParameters,
  variance: number,
  value: number,
): number {
  return longRun * (1 - alpha - beta) + alpha * value * value + beta * variance;
}

/** Twice the negative Gaussian log likelihood, less a constant. Variances are multiplied up to save logarithms. */
function deviance(runs: Float64Array[], parameters: GarchParameters): number {
  const [longRun] = parameters;
  let total = 0;
  let product = 1;
  for (const returns of runs) {
    let variance = longRun;
    for (let t = 0; t < returns.length; t++) {
      total += (returns[t] * returns[t]) / variance;
      product *= variance / longRun;
      if (product > 1e100 || product < 1e-100) {
        total += Math.log(product);
        product = 1;
      }
      variance = nextVariance(parameters, variance, returns[t]);
    }
  }
  return total + Math.log(product);
}

const logistic = (value: number): number => 1 / (1 + Math.exp(-value));

/**
 * GARCH(1,1) about a mean of 0, by Gaussian likelihood, with the long-run variance set to the sample's (Engle and
 * Mezrich, 1996). That leaves two numbers, α + β and α's share of it, which a pattern search finds.
 */
export function fitGarch(runs: Float64Array[]): GarchParameters {
  const count = sum(runs, ({ length }) => length);
  if (count < FEWEST_RETURNS) {
    throw new InputError(
      `garch needs ${FEWEST_RETURNS} training bars and has ${count}. Use more data, or std in its place.`,
      'features.formulas',
    );
  }
  const longRun = sum(runs, (returns) => sum(returns, (value) => value * value)) / count;
  if (longRun === 0) return [0, 0, 0];
  function tried(point: number[]): { point: number[]; parameters: GarchParameters; loss: number } {
    const [persistence, share] = point.map(logistic);
    const parameters: GarchParameters = [longRun, persistence * share, persistence * (1 - share)];
    const isNear = point.every((value) => Math.abs(value) <= FARTHEST);
    return { point, parameters, loss: isNear ? deviance(runs, parameters) : Infinity };
  }
  let best = tried(STARTS[0]);
  const improves = (points: number[][]): boolean => {
    const before = best;
    best = least([before, ...points.map(tried)], ({ loss }) => loss) ?? before;
    return best !== before;
  };
  improves(STARTS.slice(1));
  for (let step = 1; step > FINEST_STEP;) {
    const around = DIRECTIONS.map((direction) =>
      best.point.map((value, axis) => value + step * direction[axis]),
    );
    step *= improves(around) ? 1.5 : 0.25;
  }
  return best.parameters;
}
