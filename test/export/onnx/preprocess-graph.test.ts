import { InferenceSession, Tensor } from 'onnxruntime-node';
import { expect, it } from 'vitest';
import { FLOAT, GraphBuilder } from '#export/onnx/graph-builder';
import { preprocessGraph } from '#export/onnx/preprocess-graph';
import { transformFeatures } from '#quant/preprocess/apply-steps';
import { fitStepsHere, normalColumns } from '../../support/preprocess';

const byRow = (columns) =>
  Float32Array.from([...columns[0].keys()].flatMap((row) => columns.map((values) => values[row])));
const table = (seed) =>
  normalColumns(500, 12, seed).map((values, k) => values.map((value) => 100 * k + value * k ** 3 * 1e-3));

async function runGraph(fitted, features) {
  const graph = new GraphBuilder();
  const output = preprocessGraph(graph, 'features', fitted);
  const floats = (name) => [{ name, type: { tensorType: { elemType: FLOAT } } }];
  const model = graph.file({ name: 'test', input: floats('features'), output: floats(output) });
  const session = await InferenceSession.create(model);
  const results = await session.run({
    features: new Tensor(byRow(features), [features[0].length, features.length]),
  });
  return results[output].data;
}

it.each([
  [[]],
  [[{ type: 'minMax' }]],
  [[{ type: 'standard' }, { type: 'dissimilarity' }, { type: 'robust' }]],
  [[{ type: 'selectBest', count: 5 }, { type: 'robust' }]],
  [[{ type: 'pca' }]],
  [[{ type: 'minMax' }, { type: 'pca', count: 6 }, { type: 'selectBest', count: 3 }, { type: 'standard' }]],
])('the graph of %j gives the same bits, for a wild value too', async (steps) => {
  const { fitted } = await fitStepsHere(steps, table(1), { targets: table(1)[7] });
  const later = table(2);
  later[1][0] = -3e38;
  expect(await runGraph(fitted, later)).toEqual(byRow(transformFeatures(fitted, later)));
});
