import { scratchArena } from '../kernels/arena';
import { readWallClock } from './calendar';
import { loops } from './loops';
import type { Pointwise, Rolling } from './operation';
import { OPERATIONS } from './operations';
import { columnsRead, type Schedule, type Step } from './schedule';
import type { FormulaInputs } from './scope';

/** Long enough to hide the cost of a step, and short enough for the buffers to stay in the processor's cache. */
const CHUNK_BARS = 2048;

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
  return 'memorySize' in kernel ? kernel.memorySize(...source.parameters) : 0;
}

export function startFormulas({ steps, buffers }: Schedule): FormulaState {
  const size = steps.reduce((sum, step) => sum + memorySize(step), 0);
  return { steps, buffers, memory: new Float64Array(size).fill(NaN) };
}

function runStep(
  { source, inputs, output }: Step,
  chunk: FormulaInputs,
  buffers: Float64Array[],
  memory: Float64Array,
): void {
  const values = buffers[output];
  if (source.kind === 'constant') {
    values.fill(source.value);
  } else if (source.kind === 'clock') {
    readWallClock(values, chunk.closeTime, source.timeZone);
  } else if (source.kind === 'column') {
    values.set(chunk[source.column]);
    loops().dropInfinite(values.byteOffset, values.byteLength);
  } else {
    const kernel = kernelNamed(source.operation);
    const series = inputs.map((input) => buffers[input]);
    if ('compute' in kernel) kernel.compute(values, ...series);
    else kernel.advance(memory, source.parameters, values, ...series);
  }
}

/**
 * Computes the next run of bars. Any cut of the bars into runs gives the same values, bit for bit.
 * @param onResult Receives each result's value on every bar of the run, in an array that is reused once it returns.
 */
export function advance(
  state: FormulaState,
  chunk: FormulaInputs,
  onResult: (result: number, values: Float64Array) => void,
): void {
  const arena = scratchArena();
  const memory = arena.array(Float64Array, state.memory.length);
  const buffers = Array.from({ length: state.buffers }, () =>
    arena.array(Float64Array, chunk.closeTime.length),
  );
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

/** `advance` over any number of bars, a chunk at a time. `firstBar` is the place in `inputs` where `values` start. */
export function advanceThrough(
  state: FormulaState,
  inputs: FormulaInputs,
  onResult: (result: number, values: Float64Array, firstBar: number) => void,
): void {
  const names = ['closeTime', ...columnsRead(state)];
  for (let firstBar = 0; firstBar < inputs.closeTime.length; firstBar += CHUNK_BARS) {
    const chunk = names.map((name) => [name, inputs[name].subarray(firstBar, firstBar + CHUNK_BARS)]);
    advance(state, Object.fromEntries(chunk) as FormulaInputs, (result, values) =>
      onResult(result, values, firstBar),
    );
  }
}

/** The one result of a schedule, on every bar. */
export function computeSeries(schedule: Schedule, inputs: FormulaInputs): Float64Array {
  const values = new Float64Array(inputs.closeTime.length);
  advanceThrough(startFormulas(schedule), inputs, (_result, chunk, firstBar) => values.set(chunk, firstBar));
  return values;
}
