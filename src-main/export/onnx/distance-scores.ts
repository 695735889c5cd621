import { centred, FARTHEST } from '#quant/models/distances/centred-rows';
import type { NearestNeighbours } from '#quant/models/nearest-neighbours';
import type { RbfScores } from '#quant/models/svm/rbf-scores';
import { DOUBLE, FLOAT, type GraphBuilder } from './graph-builder';

/** From each row to each point, in float64. `points` holds the centred points, feature by feature. */
function squaredDistances(
  graph: GraphBuilder,
  features: string,
  centres: number[],
  points: Float32Array,
): string {
  const count = points.length / centres.length;
  const lengths = Array<number>(count).fill(0);
  points.forEach((value, at) => (lengths[at % count] += value * value));
  const gaps = graph.node('Sub', [features, graph.floats('centres', Float32Array.from(centres))]);
  const bounds = [-1, 1].map((sign) =>
    graph.floats(`farthest_${sign}`, Float32Array.of(sign * FARTHEST), []),
  );
  const rows = graph.cast(graph.node('Clip', [gaps, ...bounds]), DOUBLE);
  const others = graph.cast(graph.floats('points', points, [centres.length, count]), DOUBLE);
  const doubled = graph.node('MatMul', [graph.node('Add', [rows, rows]), others]);
  const ownLengths = graph.node('ReduceSumSquare', [rows], { attributes: { axes: { ints: [1] } } });
  const bothLengths = graph.node('Add', [ownLengths, graph.doubles('point_lengths', lengths)]);
  return graph.node('Sub', [bothLengths, doubled]);
}

export function rbfScores(graph: GraphBuilder, features: string, model: RbfScores): string {
  const { gamma, centres, landmarks, coefficients, intercepts } = model;
  const points = Float32Array.from(centres.flatMap((_, feature) => landmarks.map((point) => point[feature])));
  const distances = squaredDistances(graph, features, centres, points);
  const nearness = graph.node('Exp', [
    graph.node('Mul', [distances, graph.doubles('minus_gamma', [-gamma])]),
  ]);
  const slopes = landmarks.flatMap((_, landmark) => coefficients.map((ofScore) => ofScore[landmark]));
  const sums = graph.node('MatMul', [
    nearness,
    graph.doubles('slopes', slopes, [landmarks.length, intercepts.length]),
  ]);
  return graph.node('Add', [sums, graph.doubles('intercepts', intercepts)]);
}

export function neighbourScores(graph: GraphBuilder, features: string, model: NearestNeighbours): string {
  const { neighbours, floor, priors, priorShare } = model;
  const [centres, targets, weights] = [model.centres, model.targets, model.weights].map((list) =>
    Array.from(list),
  );
  const points = new Float32Array(targets.length * centres.length);
  model.features.forEach((column, feature) =>
    column.forEach(
      (value, row) => (points[feature * targets.length + row] = centred(value, centres[feature])),
    ),
  );
  // Rounding to float32 makes equal distances equal again, and of those TopK takes the earliest.
  const rounded = graph.cast(squaredDistances(graph, features, centres, points), FLOAT);
  const distances = graph.node('Max', [rounded, graph.floats('floor', Float32Array.of(floor))]);
  graph.node('TopK', [distances, graph.integers('neighbours', [neighbours])], {
    attributes: { largest: { int: 0 } },
    output: ['nearest_distances', 'nearest_rows'],
  });
  const ofNearest = (name: string, values: number[], dims?: number[]): string =>
    graph.node('Gather', [graph.doubles(name, values, dims), 'nearest_rows']);
  let votes = ofNearest('row_weights', weights);
  if (model.votes === 'distance') {
    votes = graph.node('Div', [votes, graph.node('Sqrt', [graph.cast('nearest_distances', DOUBLE)])]);
  }
  const across = graph.integers('neighbour_axis', [1]);
  const shares = graph.node('Div', [votes, graph.node('ReduceSum', [votes, across])]);
  const answers = targets.flatMap((target) =>
    priors.map(
      (prior, k) =>
        (priors.length === 1 ? target : Number(target === k)) * (1 - priorShare) + prior * priorShare,
    ),
  );
  const means = graph.node('MatMul', [
    graph.node('Unsqueeze', [shares, across]),
    ofNearest('row_answers', answers, [targets.length, priors.length]),
  ]);
  return graph.node('Squeeze', [means, across]);
}
