import { learnerOf, type Model } from '#quant/models/models';
import { scoreCount } from '#quant/models/outputs';
import { FLOAT, GraphBuilder, INT64, rowsOf } from './graph-builder';
import { learnerScores } from './learner-scores';

/** The log odds of a class that training never saw, which make its probability 0. */
const NEVER = -1e30;

export interface OnnxInterface {
  featureCount: number;
  /** The value that `label` gives for each class; none for regression. */
  classes: number[];
  /** Adds what turns the float32 input into the float32 features that the learner sees. */
  transform?: (graph: GraphBuilder, input: string) => string;
}

/** One column for each class. Of two learned classes, the first has log odds 0, or the share that is left. */
function probabilitiesOf(graph: GraphBuilder, scores: string, model: Model): string {
  const { classCount, learnedClasses } = model;
  const isShares = learnerOf(model.type).link === 'shares';
  const classes = [...Array(classCount).keys()];
  const scored = learnedClasses.slice(-scoreCount(model));
  const isRest = (k: number): number => Number(isShares && scored.length === 1 && k === learnedClasses[0]);
  const places = scored.flatMap((own) => classes.map((k) => Number(k === own) - isRest(k)));
  const offsets = classes.map((k) => (isShares || learnedClasses.includes(k) ? isRest(k) : NEVER));
  const placed = graph.node('MatMul', [
    scores,
    graph.doubles('class_places', places, [scored.length, classCount]),
  ]);
  const columns = graph.node('Add', [placed, graph.doubles('class_offsets', offsets)]);
  return isShares ? columns : graph.node('Softmax', [columns], { attributes: { axis: { int: 1 } } });
}

/**
 * Takes `features`, float32 [N, featureCount]. Gives `label`, int64 [N], and `probabilities`, float32 [N, classes];
 * or, for regression, `prediction`, float32 [N].
 */
export function onnxModel(model: Model, { featureCount, classes, transform }: OnnxInterface): Uint8Array {
  const graph = new GraphBuilder();
  const input = [rowsOf('features', FLOAT, featureCount)];
  const scores = learnerScores(graph, transform?.(graph, 'features') ?? 'features', model);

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
