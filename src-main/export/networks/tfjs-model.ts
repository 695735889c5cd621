import { type OutputShape, scoreCount } from '#quant/models/outputs';
import type { FittedNetwork } from '#quant/networks/network';
import type { FittedStep } from '#quant/preprocess/fitted';
import { loadingsOf } from '#quant/preprocess/projection';
import { LARGEST_VALUE, type Scaling } from '#quant/preprocess/scaling';
import { classColumns } from '../class-columns';
import { inLabelUnits, mixtureOutputs, modelInput, networkScores, rowOf } from './network-graph';
import { TfjsGraph, type TfjsModel } from './tfjs-graph';

export interface TfjsInterface {
  featureCount: number;
  classes: number[];
  /** What turns the features into those that the network sees. */
  steps: FittedStep[];
  weightsFile: string;
}

/** TensorFlow.js has no float64, so a centre is taken off in two parts: a price's may be far larger than its spread. */
function scaled(graph: TfjsGraph, input: string, { centres, scales }: Scaling): string {
  const near = graph.apply('Sub', input, rowOf(graph, centres));
  const rests = centres.map((centre) => centre - Math.fround(centre));
  return graph.multiply(graph.apply('Sub', near, rowOf(graph, rests)), rowOf(graph, scales));
}

function stepGraph(graph: TfjsGraph, input: string, step: FittedStep): string {
  switch (step.type) {
    case 'keep':
      return graph.node('GatherV2', [input, graph.integers(step.columns), graph.axis(1)]);
    case 'scale':
      return graph.clip(scaled(graph, input, step), LARGEST_VALUE);
    case 'project': {
      const matrix = graph.constant(
        Float32Array.from(loadingsOf(step)),
        step.centres.length,
        step.components.length,
      );
      return graph.clip(graph.affine(scaled(graph, input, step), matrix), LARGEST_VALUE);
    }
    case 'gate':
      return input;
  }
}

/** A network with the input and outputs of its ONNX file, but that `label` is int32. */
export function tfjsModel(
  model: OutputShape & FittedNetwork,
  { featureCount, classes, steps, weightsFile }: TfjsInterface,
): TfjsModel {
  const input = modelInput(model, featureCount);
  const graph = new TfjsGraph(input);
  const read = (input.name === 'features' ? steps : []).reduce(
    (tensor, step) => stepGraph(graph, tensor, step),
    input.name,
  );
  const scores = networkScores(graph, model, read);
  if (model.type === 'mixtureDensity') mixtureOutputs(graph, model, scores);
  else if (model.classCount === 0)
    graph.output(inLabelUnits(graph, model, scores), { name: 'prediction', widths: [] });
  else {
    const { places, offsets } = classColumns(model);
    const matrix = graph.constant(Float32Array.from(places), scoreCount(model), model.classCount);
    const probabilities = graph.apply('Softmax', graph.affine(scores, matrix, rowOf(graph, offsets)));
    const likeliest = graph.node('ArgMax', [probabilities, graph.axis(1)]);
    graph.output(graph.node('GatherV2', [graph.integers(classes), likeliest, graph.axis(0)]), {
      name: 'label',
      widths: [],
    });
    graph.output(probabilities, { name: 'probabilities', widths: [classes.length] });
  }
  return graph.model(weightsFile);
}
