import { summariseColumn } from '#quant/explore/column-summary';
import { type Pair, type Square, similarityOrder, strongestPairs } from '#quant/explore/heat-map';
import { type ColumnAssociation, type LabelToMatch, associationWith } from '#quant/explore/label-association';
import { chanceBand, laggedCorrelation } from '#quant/explore/lagged-correlation';
import { linearDependence } from '#quant/explore/linear-dependence';
import { figureOf, presentValues } from '#quant/explore/present';
import { scaledLine } from '#quant/explore/scaled-line';
import { type ScatterFigures, scatterOf } from '#quant/explore/scatter';
import type { FeatureColumn } from '#quant/features/feature-column';
import { autocorrelation } from '#quant/statistics/autocorrelation';
import { correlationMatrix } from '#quant/statistics/correlation-matrix';
import type { Scaling } from '#shared/results/explore';
import { type TeamTask, lead } from './preprocess-tasks';
import type { Task } from './task';

const STRONGEST_PAIRS = 200;

/** Gives one result for each column. */
export type ColumnTask<Settings, Result> = Task<{ columns: Float64Array[]; settings: Settings }, Result[]>;

function columnTask<Settings, Result>(
  name: string,
  prepare: (settings: Settings, throwIfCancelled: () => void) => (values: Float64Array) => Result,
): ColumnTask<Settings, Result> {
  return {
    name,
    run({ columns, settings }, { throwIfCancelled }) {
      const analyse = prepare(settings, throwIfCancelled);
      return columns.map((values) => {
        throwIfCancelled();
        return analyse(values);
      });
    },
  };
}

export const summaryTask = columnTask('columnSummary', () => summariseColumn);

export const lineTask = columnTask(
  'scaledLine',
  (scaling: Scaling) => (values) => scaledLine(values, scaling),
);

export const autocorrelationTask = columnTask('autocorrelation', (lags: number[], check) => (column) => {
  const present = presentValues(column);
  const values = lags.map((lag) => {
    check();
    return lag < present.length ? figureOf(autocorrelation(present, lag)) : null;
  });
  return { count: present.length, band: figureOf(chanceBand(present.length)), values };
});

export const lagsTask = columnTask(
  'laggedCorrelation',
  ({ against, lags }: { against: Float64Array; lags: number[] }, check) =>
    (other) => {
      const found = lags.map((lag) => {
        check();
        return laggedCorrelation(against, other, lag);
      });
      const band = figureOf(chanceBand(found[lags.indexOf(0)].count));
      return { band, values: found.map(({ correlation }) => figureOf(correlation)) };
    },
);

export const associationTask = columnTask<LabelToMatch, ColumnAssociation>('association', associationWith);

export const scatterTask: Task<Float64Array[], ScatterFigures> = { name: 'scatter', run: scatterOf };

export const dependenceTask: Task<FeatureColumn[], ReturnType<typeof linearDependence>> = {
  name: 'linearDependence',
  run: (columns, { throwIfCancelled }) => linearDependence(columns, throwIfCancelled),
};

export interface Correlated extends Square {
  strongest: Pair[];
  bySimilarity: number[];
}

export const correlationTask: TeamTask<object, Correlated & { features: [] }> = {
  name: 'correlateColumns',
  run({ team, features }) {
    const matrix = lead(team, (led) => new Float32Array(correlationMatrix(led, features).matrix));
    const square = { matrix, count: features.length };
    const strongest = strongestPairs(square, STRONGEST_PAIRS);
    return { ...square, strongest, bySimilarity: similarityOrder(square), features: [] };
  },
};

export const exploreTasks = [
  summaryTask,
  lineTask,
  autocorrelationTask,
  lagsTask,
  associationTask,
  scatterTask,
  dependenceTask,
  correlationTask,
];
