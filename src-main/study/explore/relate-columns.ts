import { setImmediate } from 'node:timers/promises';
import { groups, range } from 'd3-array';
import type { FeatureColumn } from '#quant/features/feature-column';
import { countText } from '#shared/number-text';
import type { ColumnCorrelations, Dependence, Ordering } from '#shared/results/explore';
import type { LoadedStudy } from '../load-study';
import { type Correlated, correlationTask, dependenceTask } from '../pool/explore-tasks';
import { runTeam } from '../pool/run-team';
import type { Stage } from '../stage-cache';
import { type Selection, analysisStage, onCompleteRows, pairedColumns } from './selection';

const MOST_CORRELATED_CELLS = 40_000_000;
const CELLS_A_TURN = 2_000_000;
/** The whole matrix is given for up to this many columns. */
const MOST_IN_MATRIX = 50;

type Matrix = Correlated & Pick<ColumnCorrelations, 'rows' | 'columns' | 'notes'>;

/** Less its first value, so that float32 keeps the spread of a column with a large mean. */
function centred({ values, places, shift }: FeatureColumn): Float32Array {
  const taken = new Float32Array(places.length);
  const origin = values[places[0] - shift];
  for (let row = 0; row < places.length; row++) taken[row] = values[places[row] - shift] - origin;
  return taken;
}

export function matrixStage(loaded: LoadedStudy, settings: Selection): Stage<Matrix> {
  return analysisStage(loaded, 'correlations', settings, async (table, { signal, report }) => {
    report({ stage: 'explore', doing: 'Correlating columns', fraction: 0 });
    const paired = pairedColumns(table, settings.columns);
    const { columns, rows, notes } = onCompleteRows(
      table,
      paired,
      Math.floor(MOST_CORRELATED_CELLS / paired.length),
    );
    const features: Float32Array[] = [];
    for (const column of columns)
      if (features.push(centred(column)) % Math.ceil(CELLS_A_TURN / rows) === 0) await setImmediate();
    const correlated = await runTeam(loaded.services.pool, correlationTask, { features }, signal);
    return { ...correlated, rows, notes, columns: columns.map(({ name, group }) => ({ name, group })) };
  });
}

export function orderOf({ columns, bySimilarity }: Matrix, ordering: Ordering): number[] {
  if (ordering === 'similarity') return bySimilarity;
  return groups(range(columns.length), (at) => columns[at].group).flatMap(([, members]) => members);
}

export function correlationsOf(result: Matrix, ordering: Ordering): ColumnCorrelations {
  const { matrix, count, columns, rows, notes, strongest } = result;
  const order = orderOf(result, ordering);
  return {
    rows,
    columns: order.map((at) => columns[at]),
    strongest: strongest.map(({ first, second, correlation }) => ({
      first: columns[first].name,
      second: columns[second].name,
      correlation,
    })),
    matrix: count <= MOST_IN_MATRIX ? order.map((i) => order.map((j) => matrix[i * count + j])) : undefined,
    notes,
  };
}

export function dependenceStage(loaded: LoadedStudy, settings: Selection): Stage<Dependence> {
  return analysisStage(loaded, 'dependence', settings, async (table, { signal, report }) => {
    report({ stage: 'explore', doing: 'Looking for exact dependence', fraction: 0 });
    const { columns, rows, notes } = onCompleteRows(table, pairedColumns(table, settings.columns));
    const { constant, relations } = await loaded.services.pool.run(dependenceTask, columns, { signal });
    const distinct = (at: number): number => new Set(columns[at].places).size;
    const longest = relations.at(-1);
    if (columns.length - constant.length >= rows)
      notes.push(
        `With only ${countText(rows)} rows, any ${countText(rows)} columns are dependent. Such sets are not listed.`,
      );
    else if (longest && longest.columns.length >= distinct(longest.column) - 1)
      notes.push(
        'The longest sums hold only because a slow timeframe has fewer bars than columns. More data ends them.',
      );
    return {
      constant: constant.map((at) => {
        const { name, values, places, shift } = columns[at];
        return { name, value: values[places[0] - shift] };
      }),
      sets: relations.map(({ column, columns: terms, factors, intercept }) => ({
        name: columns[column].name,
        terms: terms.map((term, at) => ({ name: columns[term].name, factor: factors[at] })),
        intercept,
      })),
      notes,
    };
  });
}
