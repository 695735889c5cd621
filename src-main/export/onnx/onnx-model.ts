import type { Model } from '#quant/models/models';
import { scoreCount } from '#quant/models/outputs';
import { isNetwork } from '#shared/schema/networks';
import { classColumns } from '../class-columns';
import { mixtureOutputs, modelInput, networkScores } from '../networks/network-graph';
import { DOUBLE, FLOAT, GraphBuilder, INT64, rowsOf } from './graph-builder';
import { learnerScores } from './learner-scores';
import { onnxOperations } from './onnx-operations';

export interface OnnxInterface {
  featureCount: number;
  /** The value that `label` gives for each class; none for regression. */
  classes: number[];
  /** Adds what turns the float32 input into the float32 features that the learner sees. */
  transform?: (graph: GraphBuilder, input: string) => string;
}

function probabilitiesOf(graph: GraphBuilder, scores: string, model: Model): string {
  const { isShares, places, offsets } = classColumns(model);
  const placed = graph.node('MatMul', [
    scores,
    graph.doubles('class_places', places, [scoreCount(model), model.classCount]),
  ]);
  const columns = graph.node('Add', [placed, graph.doubles('class_offsets', offsets)]);
  return isShares ? columns : graph.node('Softmax', [columns], { attributes: { axis: { int: 1 } } });
}

/**
 * Takes `features`, float32 [N, featureCount]. Gives `label`, int64 [N], and `probabilities`, float32 [N, classes];
 * or, for regression, `prediction`, float32 [N]. A network may differ: see `modelInput` and `mixtureOutputs`.
 */
export function onnxModel(model: Model, { featureCount, classes, transform }: OnnxInterface): Uint8Array {
  const graph = new GraphBuilder();
  const { name, widths } = modelInput(model, featureCount);
  const input = [rowsOf(name, FLOAT, ...widths)];
  const read = (name === 'features' && transform?.(graph, name)) || name;
  const ops = onnxOperations(graph);
  if (model.type === 'mixtureDensity') {
    const output = mixtureOutputs(ops, model, networkScores(ops, model, read)).map((own) =>
      rowsOf(own.name, FLOAT, ...own.widths),
    );
    return graph.file({ name: model.type, input, output });
  }
  const scores = isNetwork(model)
    ? graph.cast(networkScores(ops, model, read), DOUBLE)
    : learnerScores(graph, read, model);

  if (model.classCount === 0) {
    const spread = graph.node('Mul', [scores, graph.doubles('target_spread', [model.targetSpread])]);
    const numbers = graph.node('Add', [spread, graph.doubles('target_mean', [model.targetMean])]);
    graph.cast(graph.node('Squeeze', [numbers, graph.integers('score_axis', [1])]), FLOAT, 'prediction');
    return graph.file({ name: model.type, input, output: [rowsOf('prediction', FLOAT)] });
  }

  const probabilities = probabilitiesOf(graph, scores, model);
  const attributes = { axis: { int: 1 }, keepdims: { int: 0 } };
  const likeliest = graph.node('ArgMax', [probabilities], { attributes });
  graph.node('Gather', [graph.integers('classes', classes), likeliest], { output: ['label'] });
  graph.cast(probabilities, FLOAT, 'probabilities');
  const output = [rowsOf('label', INT64), rowsOf('probabilities', FLOAT, classes.length)];
  return graph.file({ name: model.type, input, output });
}
