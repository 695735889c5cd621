import { leastIndex, max, range, sum } from 'd3-array';
import { adfCriticalValues, adfPValue, type CriticalValues } from './adf-distribution';
import { mean } from './mean';

// The columns of the regression. The change k bars ago is at CHANGE + k, and the one at CHANGE is explained.
const CONSTANT = 0;
const LEVEL = 1;
const CHANGE = 2;

/** A column with less than this share of its squares unexplained by those before it holds only rounding. */
const DEPENDENT = 1e-13;

export interface AdfTest {
  statistic: number;
  pValue: number;
  lags: number;
  /** Of the final regression. */
  rows: number;
  criticalValues: CriticalValues;
}

/** `changes[t]` follows `levels[t]`. */
interface Run {
  levels: Float64Array;
  changes: Float64Array;
}

/** The constant absorbs any offset, and products of centred values lose fewer digits. */
function centred(runs: Float64Array[]): Run[] {
  const level = mean(runs[0]);
  const drift = (runs[0][runs[0].length - 1] - runs[0][0]) / runs[0].length;
  return runs.map((values) => {
    const run = { levels: new Float64Array(values.length - 1), changes: new Float64Array(values.length - 1) };
    for (let t = 0; t < values.length - 1; t++) {
      run.levels[t] = values[t] - level;
      run.changes[t] = values[t + 1] - values[t] - drift;
    }
    return run;
  });
}

/** Adds the products of each pair of columns. Those of two lags follow from the pair before, in constant time. */
function addProducts(products: Float64Array[], { levels, changes }: Run, lags: number): void {
  const end = changes.length;
  const add = (first: number, second: number, product: number): void => {
    products[second][first] = products[first][second] += product;
  };
  const usedLevels = levels.subarray(lags);
  add(CONSTANT, CONSTANT, usedLevels.length);
  add(CONSTANT, LEVEL, mean(usedLevels) * usedLevels.length);
  add(
    LEVEL,
    LEVEL,
    usedLevels.reduce((squares, level) => squares + level * level, 0),
  );
  for (let gap = 0; gap <= lags; gap++) {
    let total = 0;
    let withLevel = 0;
    let withChange = 0;
    for (let t = lags; t < end; t++) {
      const earlier = changes[t - gap];
      total += earlier;
      withLevel += earlier * levels[t];
      withChange += earlier * changes[t];
    }
    add(CONSTANT, CHANGE + gap, total);
    add(LEVEL, CHANGE + gap, withLevel);
    add(CHANGE, CHANGE + gap, withChange);
    for (let lag = 1; lag + gap <= lags; lag++) {
      withChange +=
        changes[lags - lag] * changes[lags - lag - gap] - changes[end - lag] * changes[end - lag - gap];
      add(CHANGE + lag, CHANGE + lag + gap, withChange);
    }
  }
}

/** Of the products of the columns in `order`. Empty if one of them depends on those before it. */
function lastCholeskyRow(products: Float64Array[], order: number[]): number[] {
  const factor: number[][] = [];
  for (const column of order) {
    const row: number[] = [];
    const left = (other: number, earlier: number[]): number =>
      row.reduce((rest, part, place) => rest - part * earlier[place], products[column][other]);
    factor.forEach((earlier, place) => row.push(left(order[place], earlier) / earlier[place]));
    const squares = left(column, row);
    if (!(squares > DEPENDENT * products[column][column])) return [];
    factor.push([...row, Math.sqrt(squares)]);
  }
  return factor[order.length - 1];
}

/**
 * Regresses the change on `regressors`. `parts` is how much of it each explains beyond those before, and last what is
 * left, each as the root of a sum of squares. So one factorisation gives every nested regression.
 */
function regress(runs: Run[], lags: number, regressors: number[]): { rows: number; parts: number[] } {
  const products = range(CHANGE + lags + 1).map(() => new Float64Array(CHANGE + lags + 1));
  for (const run of runs) if (run.changes.length > lags) addProducts(products, run, lags);
  return { rows: products[CONSTANT][CONSTANT], parts: lastCholeskyRow(products, [...regressors, CHANGE]) };
}

const lagColumns = (lags: number): number[] => range(CHANGE + 1, CHANGE + lags + 1);

/** Every number of lags is judged on the same rows. */
function lagsByAic(runs: Run[], mostLags: number): number {
  const { rows, parts } = regress(runs, mostLags, [CONSTANT, LEVEL, ...lagColumns(mostLags)]);
  if (parts.length === 0) return mostLags === 0 ? 0 : lagsByAic(runs, mostLags >> 1);
  const criteria = range(mostLags + 1).map(
    (lags) => rows * Math.log(sum(parts.slice(CHANGE + lags), (part) => part * part)) + 2 * lags,
  );
  return leastIndex(criteria) ?? 0;
}

/**
 * The augmented Dickey-Fuller test with a constant, and lags chosen by AIC up to Schwert's (1989) limit, as
 * statsmodels' `adfuller`. Null if there are too few values, or if they follow a rule exactly, as constant ones do.
 * @param stretches Parts of one series, without missing values. No regression row spans two.
 */
export function adf(stretches: Float64Array[]): AdfTest | null {
  const usable = stretches.filter(({ length }) => length > 1);
  const longest = max(usable, ({ length }) => length) ?? 0;
  const count = sum(usable, ({ length }) => length);
  const mostLags = Math.min(Math.ceil(12 * (count / 100) ** 0.25), (longest >> 1) - 2);
  if (mostLags < 0) return null;
  const runs = centred(usable);
  const lags = lagsByAic(runs, mostLags);
  const { rows, parts } = regress(runs, lags, [CONSTANT, ...lagColumns(lags), LEVEL]);
  if (parts.length === 0) return null;
  const [ofLevel, left] = parts.slice(-2);
  const statistic = (ofLevel / left) * Math.sqrt(rows - lags - 2);
  return { statistic, pValue: adfPValue(statistic), lags, rows, criticalValues: adfCriticalValues(rows) };
}
