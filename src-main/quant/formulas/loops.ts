import { type Address, scratchArena } from '../kernels/arena';
import compiled from '../kernels/formulas.as.ts?wasm';
import type { Pointwise, Rolling } from './operation';

type PairLoop =
  'add' | 'subtract' | 'multiply' | 'divide' | 'greater' | 'equal' | 'maximum' | 'minimum' | 'percentOf';
type WindowLoop = 'windowMean' | 'windowDeviation' | 'windowZScore';

interface Loops
  extends
    Record<PairLoop, (output: Address, left: Address, right: Address, bytes: number) => void>,
    Record<
      WindowLoop,
      (memory: Address, length: number, output: Address, series: Address, bytes: number) => void
    > {
  dropInfinite(series: Address, bytes: number): void;
  exponentialMean(
    memory: Address,
    length: number,
    weight: number,
    output: Address,
    series: Address,
    bytes: number,
  ): void;
  directionalIndex(
    memory: Address,
    length: number,
    output: Address,
    up: Address,
    down: Address,
    bytes: number,
  ): void;
}

let linked: Loops | undefined;

export function loops(): Loops {
  return (linked ??= scratchArena().link<Loops>(compiled));
}

export function pairLoop(name: PairLoop): Pointwise {
  return {
    compute: (output, left, right) =>
      loops()[name](output.byteOffset, left.byteOffset, right.byteOffset, output.byteLength),
  };
}

export function windowLoop(name: WindowLoop): Rolling {
  return {
    warmUp: (length) => length - 1,
    memorySize: (length) => 4 + 2 * length,
    advance: (memory, [length], output, series) =>
      loops()[name](memory.byteOffset, length, output.byteOffset, series.byteOffset, output.byteLength),
  };
}
