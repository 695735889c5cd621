import type { Bars } from '../bars/bars';
import { scratchArena } from '../kernels/arena';
import { loops } from './loops';
import type { Pointwise, Rolling } from './operation';
import { OPERATIONS } from './operations';
import type { Schedule, Step } from './schedule';

/** Plain data: a structured clone carries on where the original stopped. */
export interface FormulaState extends Schedule {
  /** What the steps carry from chunk to chunk, one after another. */
  memory: Float64Array;
}

/** The graph has expanded every composite. */
function kernelNamed(name: string): Pointwise | Rolling {
  return OPERATIONS[name] as Pointwise | Rolling;
}

function memorySize({ source }: Step): number {
  if (source.kind !== 'kernel') return 0;
  const kernel = kernelNamed(source.operation);
  return 'memorySize' in kernel ? kernel.memorySize(source.length) : 0;
}

export function startFormulas({ steps, buffers }: Schedule): FormulaState {
  const size = steps.reduce((sum, step) => sum + memorySize(step), 0);
  return { steps, buffers, memory: new Float64Array(size).fill(NaN) };
}

function runStep(
  { source, inputs, output }: Step,
  chunk: Bars,
  buffers: Float64Array[],
  memory: Float64Array,
): void {
  const values = buffers[output];
  if (source.kind === 'constant') {
    values.fill(source.value);
  } else if (source.kind === 'column') {
    values.set(chunk[source.column]);
    loops().dropInfinite(values.byteOffset, values.byteLength);
  } else {
    const kernel = kernelNamed(source.operation);
    const series = inputs.map((input) => buffers[input]);
    if ('compute' in kernel) kernel.compute(values, ...series);
    else kernel.advance(memory, source.length, values, ...series);
  }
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
  const arena = scratchArena();
  const memory = arena.array(Float64Array, state.memory.length);
  const buffers = Array.from({ length: state.buffers }, () => arena.array(Float64Array, chunk.close.length));
  memory.set(state.memory);
  let used = 0;
  for (const step of state.steps) {
    const size = memorySize(step);
    runStep(step, chunk, buffers, memory.subarray(used, used + size));
    used += size;
    for (const result of step.results) onResult(result, buffers[step.output]);
  }
  state.memory.set(memory);
}
