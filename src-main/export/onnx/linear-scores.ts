import type { LinearScores } from '#quant/models/linear/linear-scores';
import { DOUBLE, type GraphBuilder } from './graph-builder';

/** In float64, as the coefficients of nearly collinear features are large and cancel. */
export function linearScores(graph: GraphBuilder, features: string, model: LinearScores): string {
  const { means, scales, coefficients, intercepts } = model;
  const slopes = scales.flatMap((scale, feature) => coefficients.map((ofScore) => scale * ofScore[feature]));
  const centred = graph.node('Sub', [graph.cast(features, DOUBLE), graph.doubles('means', means)]);
  const sums = graph.node('MatMul', [
    centred,
    graph.doubles('slopes', slopes, [means.length, intercepts.length]),
  ]);
  return graph.node('Add', [sums, graph.doubles('intercepts', intercepts)]);
}
