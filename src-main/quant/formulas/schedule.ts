import type { GraphNode, Source } from './graph';
import type { Series } from './operation';

/** The work on one series. `inputs` and `output` are numbers of buffers, each as long as a chunk. */
export interface Step {
  source: Source;
  inputs: number[];
  output: number;
  /** The results that this series is, by their place in the list of results. */
  results: number[];
}

export interface Schedule {
  steps: Step[];
  buffers: number;
}

/** Orders the work behind `results`. A buffer is reused after its last reader, so that few are needed and they stay in the cache. */
export function schedule(nodes: GraphNode[], results: Series[]): Schedule {
  const readers = new Uint32Array(nodes.length);
  for (const { inputs } of nodes) for (const input of inputs) readers[input]++;

  const stepOf = new Map<Series, Step>();
  const free: number[] = [];
  let buffers = 0;
  function visit(series: Series): Step {
    const known = stepOf.get(series);
    if (known) return known;
    const { source, inputs } = nodes[series];
    const inputBuffers = inputs.map((input) => visit(input).output);
    const step: Step = { source, inputs: inputBuffers, output: free.pop() ?? buffers++, results: [] };
    stepOf.set(series, step);
    inputs.forEach((input, place) => {
      if (--readers[input] === 0) free.push(inputBuffers[place]);
    });
    if (readers[series] === 0) free.push(step.output);
    return step;
  }
  results.forEach((series, result) => visit(series).results.push(result));
  return { steps: [...stepOf.values()], buffers };
}

/** The inputs that a schedule reads, besides `closeTime`. */
export function columnsRead({ steps }: Schedule): string[] {
  return steps.flatMap(({ source }) => (source.kind === 'column' ? source.column : []));
}

/** The steps that `keeps` chooses and those that they depend on, in order. */
export function stepsBehind(steps: Step[], keeps: (step: Step) => boolean): Step[] {
  const needed = new Set<number>();
  const kept = [...steps].reverse().filter((step) => {
    if (!needed.delete(step.output) && !keeps(step)) return false;
    for (const input of step.inputs) needed.add(input);
    return true;
  });
  return kept.reverse();
}
