import type { FittedPreprocess, FittedStep } from '#quant/preprocess/fitted';
import { loadingsOf } from '#quant/preprocess/projection';
import { LARGEST_VALUE, type Scaling } from '#quant/preprocess/scaling';
import { DOUBLE, FLOAT, type GraphBuilder } from './graph-builder';

function scaled(graph: GraphBuilder, input: string, { centres, scales }: Scaling, name: string): string {
  const centred = graph.node('Sub', [
    graph.cast(input, DOUBLE),
    graph.doubles(`${name}_centres`, [...centres]),
  ]);
  return graph.node('Mul', [centred, graph.doubles(`${name}_scales`, [...scales])]);
}

/** The bounds come after the cast, or onnxruntime would cancel it against the next step's cast back. */
function rounded(graph: GraphBuilder, input: string, name: string): string {
  const least = graph.doubles(`${name}_least`, [-LARGEST_VALUE], []);
  const most = graph.doubles(`${name}_most`, [LARGEST_VALUE], []);
  return graph.node(
    'Clip',
    [input, least, most].map((tensor) => graph.cast(tensor, FLOAT)),
  );
}

function stepGraph(graph: GraphBuilder, input: string, step: FittedStep, name: string): string {
  switch (step.type) {
    case 'keep':
      return graph.node('Gather', [input, graph.integers(`${name}_columns`, step.columns)], {
        attributes: { axis: { int: 1 } },
      });
    case 'scale':
      return rounded(graph, scaled(graph, input, step, name), name);
    case 'project': {
      const { components, centres } = step;
      const matrix = graph.doubles(`${name}_components`, loadingsOf(step), [
        centres.length,
        components.length,
      ]);
      return rounded(graph, graph.node('MatMul', [scaled(graph, input, step, name), matrix]), name);
    }
    case 'gate':
      return input;
  }
}

/** What `transformFeatures` does, float32 in and out. Each step works in float64 and rounds once, as it does there. */
export function preprocessGraph(
  graph: GraphBuilder,
  input: string,
  { steps }: Pick<FittedPreprocess, 'steps'>,
): string {
  return steps.reduce((tensor, step, place) => stepGraph(graph, tensor, step, `preprocess_${place}`), input);
}
