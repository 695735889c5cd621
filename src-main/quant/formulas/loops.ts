import { type Address, scratchArena } from '../kernels/arena';
import compiled from '../kernels/formulas.as.ts?wasm';
import type { Pointwise, Rolling } from './operation';

type PairLoop =
  | 'add'
  | 'subtract'
  | 'multiply'
  | 'divide'
  | 'greater'
  | 'equal'
  | 'maximum'
  | 'minimum'
  | 'percentOf'
  | 'ratioOf';

/** The float64 of each sliding window's memory: some of its own, and some for each bar of its length. */
const WINDOW_MEMORY = {
  windowMean: [4, 2],
  windowSum: [4, 2],
  windowDeviation: [4, 2],
  windowZScore: [4, 2],
  windowCovariance: [6, 3],
  windowHighest: [2, 1],
  windowMeanDeviation: [1, 1],
  windowQuantile: [2, 2],
  windowRank: [2, 2],
  windowRankCorrelation: [2, 4],
};
type WindowLoop = keyof typeof WINDOW_MEMORY;

interface Loops
  extends
    Record<PairLoop, (output: Address, left: Address, right: Address, bytes: number) => void>,
    Record<
      WindowLoop,
      (
        memory: Address,
        length: number,
        output: Address,
        bytes: number,
        ...inputsThenConstants: number[]
      ) => void
    > {
  startFilter(filter: Address, width: number, weights: Address): void;
  advanceFilter(
    filter: Address,
    width: number,
    reach: number,
    output: Address,
    bytes: number,
    series: Address,
  ): void;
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

/** Its last parameter is the window's length. */
export function windowLoop(name: WindowLoop): Rolling {
  const [own, perBar] = WINDOW_MEMORY[name];
  const lengthIn = (parameters: number[]): number => parameters[parameters.length - 1];
  return {
    warmUp: (...parameters) => lengthIn(parameters) - 1,
    memorySize: (...parameters) => own + perBar * lengthIn(parameters),
    advance: (memory, parameters, output, ...inputs) =>
      loops()[name](
        memory.byteOffset,
        lengthIn(parameters),
        output.byteOffset,
        output.byteLength,
        ...inputs.map((input) => input.byteOffset),
        ...parameters.slice(0, -1),
      ),
  };
}
