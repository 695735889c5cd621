import type { ColumnProfile } from '#shared/results/bar-statistics';
import { weightedCorrelation } from '../../statistics/label-correlation';
import { mean } from '../../statistics/mean';
import { momentsOf, sampleVariance } from '../../statistics/moments';

/** Of two or more columns, with two or more rows and no value missing. */
export function columnProfile(names: string[], columns: Float64Array[]): ColumnProfile {
  const even = new Float64Array(columns[0].length).fill(1);
  const lower = columns.map((values, row) =>
    columns.slice(0, row + 1).map((others) => weightedCorrelation(values, others, even)),
  );
  return {
    names,
    deviations: columns.map((values) => Math.sqrt(sampleVariance(momentsOf(values)))),
    correlations: lower.map((own, row) => lower.map((others, at) => (at <= row ? own[at] : others[row]))),
    meanCorrelation: mean(lower.flatMap((own) => own.slice(0, -1).map(Math.abs))),
  };
}
