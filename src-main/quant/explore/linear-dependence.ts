import { groups } from 'd3-array';
import { type FeatureColumn, featureValues } from '../features/feature-column';
import { randomStream } from '../models/random-stream';
import { momentsOf } from '../statistics/moments';
import { extentOf } from './column-summary';
import { type Combination, eliminate } from './elimination';

/** In standard deviations of the column: well above rounding, and far below any real difference. */
const TOLERANCE = 1e-8;
/** Rounding leaves small factors on columns that have no part in a sum. They are cut at each of these in turn. */
const LEAST_FACTORS = [1e-3, 1e-7];
const MOST_REFITTED = 64;
const SPARE_ROWS = 32;
const COPIES_OF_A_ROW = 2;

export interface Relation extends Combination {
  column: number;
  intercept: number;
}

interface Sketched {
  columns: FeatureColumn[];
  means: number[];
  deviations: number[];
  /** Of the standardised columns. A sum that holds on all the rows holds on these, which are far fewer. */
  sketches: Float64Array[];
}

/** Adds each row, with random weights, to a few of `length` sums. */
function sketcher(rows: number, length: number): (values: Float64Array) => Float64Array {
  const random = randomStream(1);
  const scale = Math.sqrt(Math.min(1, length / rows));
  const weights = Float64Array.from({ length: rows * COPIES_OF_A_ROW }, () => (2 * random() - 1) * scale);
  const targets = Uint32Array.from(weights, (_, at) =>
    at % COPIES_OF_A_ROW === 0 ? (at / COPIES_OF_A_ROW) % length : random() * length,
  );
  return (values) => {
    const sums = new Float64Array(length);
    for (let row = 0, at = 0; row < rows; row++)
      for (let copy = 0; copy < COPIES_OF_A_ROW; copy++, at++) sums[targets[at]] += weights[at] * values[row];
    return sums;
  };
}

/** The sum in the columns' own units, if it holds on every row. */
function checked(table: Sketched, column: number, sum: Combination): Relation | undefined {
  const { means, deviations } = table;
  const factors = sum.columns.map((term, at) => (sum.factors[at] * deviations[column]) / deviations[term]);
  const rest = featureValues(table.columns[column]);
  let [intercept, size] = [means[column], Math.abs(means[column])];
  sum.columns.forEach((term, at) => {
    const { values, places, shift } = table.columns[term];
    const [factor, mean] = [factors[at], means[term]];
    for (let row = 0; row < rest.length; row++) rest[row] -= factor * (values[places[row] - shift] - mean);
    intercept -= factor * mean;
    size += Math.abs(factor * mean);
  });
  const [least, most] = extentOf(rest);
  const slack = TOLERANCE * deviations[column];
  if (!(most - least <= 2 * slack)) return undefined;
  const isNil = Math.abs(intercept) <= slack + TOLERANCE * size;
  return { column, columns: sum.columns, factors, intercept: isNil ? 0 : intercept };
}

function shortestRelation(table: Sketched, column: number, sum: Combination): Relation | undefined {
  for (const least of LEAST_FACTORS) {
    const terms = sum.columns.filter((_, at) => Math.abs(sum.factors[at]) > least);
    if (terms.length > MOST_REFITTED) break;
    const refitted = [...eliminate(table.sketches, [...terms, column], TOLERANCE)].find(
      (found) => found?.[0] === column,
    );
    const relation = refitted && checked(table, column, refitted[1]);
    if (relation) return relation;
  }
  return checked(table, column, sum);
}

/** The constant columns, and those that are an exact linear function of others. No value may be missing. */
export function linearDependence(
  columns: FeatureColumn[],
  throwIfCancelled: () => void,
): { constant: number[]; relations: Relation[] } {
  const rows = columns[0].places.length;
  const sketch = sketcher(rows, Math.min(rows, columns.length) + SPARE_ROWS);
  const table: Sketched = { columns, means: [], deviations: [], sketches: [] };
  const constant: number[] = [];
  const open = new Set<number>();
  columns.forEach((column, at) => {
    throwIfCancelled();
    const values = featureValues(column);
    const { mean, second } = momentsOf(values);
    const [min, max] = extentOf(values);
    if (min === max) return void constant.push(at);
    const deviation = Math.sqrt(second);
    for (let row = 0; row < rows; row++) values[row] = (values[row] - mean) / deviation;
    [table.means[at], table.deviations[at], table.sketches[at]] = [mean, deviation, sketch(values)];
    open.add(at);
  });

  const relations: Relation[] = [];
  function search(among: number[]): void {
    for (const found of eliminate(table.sketches, among, TOLERANCE)) {
      throwIfCancelled();
      // As many columns as there are rows add up to anything.
      if (found && found[1].columns.length >= rows - 1) return;
      const relation = found && shortestRelation(table, ...found);
      if (!relation) continue;
      relations.push(relation);
      open.delete(relation.column);
    }
  }
  // Columns of the same bars go first, so that a long sum does not hide a short one among them.
  const families = groups(
    open,
    (at) => columns[at].places,
    (at) => columns[at].shift,
  ).flatMap(([, shifts]) => shifts.map(([, family]) => family));
  families.forEach(search);
  if (families.length > 1) search([...open]);
  return { constant, relations: relations.sort((a, b) => a.columns.length - b.columns.length) };
}
