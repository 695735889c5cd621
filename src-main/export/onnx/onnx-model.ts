import onnxProto, { type onnx } from 'onnx-proto';
import { scoreCount } from '#quant/models/outputs';
import type { Model } from '#quant/models/models';
import { FLOAT, GraphBuilder, INT64, MACHINE_LEARNING } from './graph-builder';
import { linearScores } from './linear-scores';
import { treeScores } from './tree-scores';

// The newest that MetaTrader 5 documents.
const IR_VERSION = 8;
const OPERATOR_SETS = [
  { domain: '', version: 17 },
  { domain: MACHINE_LEARNING, version: 3 },
];

/** The score of a class that training never saw, which makes its probability 0. */
const NEVER = -1e30;

export interface OnnxInterface {
  featureCount: number;
  /** The value that `label` gives for each class. */
  classes: number[];
}

/** The learner's own scores, as float64. */
function learnerScores(graph: GraphBuilder, model: Model): string {
  switch (model.type) {
    case 'logistic':
      return linearScores(graph, 'features', model);
    case 'gradientBoosting':
      return treeScores(graph, 'features', model);
  }
}

/** One column for each class. Of two learned classes, the first scores 0. */
function classScores(graph: GraphBuilder, model: Model): string {
  const classes = [...Array(model.classCount).keys()];
  const scored = model.learnedClasses.slice(-scoreCount(model));
  const places = scored.flatMap((own) => classes.map((k) => Number(k === own)));
  const offsets = classes.map((k) => (model.learnedClasses.includes(k) ? 0 : NEVER));
  const placed = graph.node('MatMul', [
    learnerScores(graph, model),
    graph.doubles('class_places', places, [scored.length, classes.length]),
  ]);
  return graph.node('Add', [placed, graph.doubles('class_offsets', offsets)]);
}

function rowsOf(name: string, elemType: number, ...widths: number[]): onnx.IValueInfoProto {
  const dim = [{ dimParam: 'N' }, ...widths.map((dimValue) => ({ dimValue }))];
  return { name, type: { tensorType: { elemType, shape: { dim } } } };
}

/** Takes `features`, float32 [N, featureCount]. Gives `label`, int64 [N], and `probabilities`, float32 [N, classes]. */
export function onnxModel(model: Model, { featureCount, classes }: OnnxInterface): Uint8Array {
  const graph = new GraphBuilder();
  const axis = { int: 1 };
  const probabilities = graph.node('Softmax', [classScores(graph, model)], { attributes: { axis } });
  const likeliest = graph.node('ArgMax', [probabilities], { attributes: { axis, keepdims: { int: 0 } } });
  graph.node('Gather', [graph.integers('classes', classes), likeliest], { output: 'label' });
  graph.cast(probabilities, FLOAT, 'probabilities');

  return onnxProto.onnx.ModelProto.encode({
    irVersion: IR_VERSION,
    opsetImport: OPERATOR_SETS,
    producerName: 'Tickwright',
    graph: {
      name: model.type,
      node: graph.nodes,
      initializer: graph.constants,
      input: [rowsOf('features', FLOAT, featureCount)],
      output: [rowsOf('label', INT64), rowsOf('probabilities', FLOAT, classes.length)],
    },
  }).finish();
}
