import type { Bars } from '../bars/bars';
import { finiteOrMissing, type Pointwise, type Rolling } from './operation';
import { OPERATIONS } from './operations';
import type { Schedule, Step } from './schedule';

/** Plain data: a structured clone carries on where the original stopped. */
export interface FormulaState {
  steps: Step[];
  /** What each step carries from chunk to chunk. */
  memories: unknown[];
  buffers: Float64Array[];
}

/** The graph has expanded every composite. */
function kernelNamed(name: string): Pointwise | Rolling {
  return OPERATIONS[name] as Pointwise | Rolling;
}

function startMemory({ source }: Step): unknown {
  if (source.kind !== 'kernel') return null;
  const kernel = kernelNamed(source.operation);
  return 'start' in kernel ? kernel.start(source.length) : null;
}

export function startFormulas({ steps, buffers }: Schedule): FormulaState {
  return {
    steps,
    memories: steps.map(startMemory),
    buffers: Array.from({ length: buffers }, () => new Float64Array(0)),
  };
}

function copyFinite(output: Float64Array, values: Float64Array): void {
  for (let i = 0; i < output.length; i++) output[i] = finiteOrMissing(values[i]);
}

/**
 * Computes the next run of bars. Any cut of the bars into runs gives the same values, bit for bit.
 * @param onResult Receives each result's value on every bar of the run, in an array that is reused once it returns.
 */
export function advance(
  state: FormulaState,
  chunk: Bars,
  onResult: (result: number, values: Float64Array) => void,
): void {
  const { length } = chunk.close;
  const buffers = state.buffers.map((buffer) =>
    buffer.length === length ? buffer : new Float64Array(length),
  );
  state.buffers = buffers;
  state.steps.forEach(({ source, inputs, output, results }, step) => {
    const values = buffers[output];
    if (source.kind === 'column') copyFinite(values, chunk[source.column]);
    else if (source.kind === 'constant') values.fill(source.value);
    else {
      const kernel = kernelNamed(source.operation);
      const series = inputs.map((input) => buffers[input]);
      if ('compute' in kernel) kernel.compute(values, ...series);
      else kernel.advance(state.memories[step], values, ...series);
    }
    for (const result of results) onResult(result, values);
  });
}
