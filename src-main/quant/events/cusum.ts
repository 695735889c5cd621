import type { CusumSettings } from '#shared/schema/events';
import { type Address, scratchArena } from '../kernels/arena';
import compiled from '../kernels/cusum.as.ts?wasm';
import { TOLERANCE } from '../tolerance';
import type { EventRule } from './event-rule';
import { type VolatilityState, advanceVolatility, startVolatility } from './volatility';

/** Few enough to stay in the processor's cache between being copied and being read. */
const BATCH = 4096;
const PAIR_BYTES = 2 * Float64Array.BYTES_PER_ELEMENT;

interface Kernel {
  scan(
    extremes: Address,
    closes: Address,
    count: number,
    ratios: Address,
    ratioBytes: number,
    step: number,
    events: Address,
    trace: Address,
  ): number;
}

/**
 * The upward sum is the run from the lowest close since it was reset, and the downward one from the highest.
 * Keeping those two closes in place of the sums needs no logarithm for each bar, and gathers no rounding error.
 */
interface CusumState {
  settings: CusumSettings;
  /** The peak and −trough; null before the first bar that the sums start from. */
  extremes: number[] | null;
  volatility: VolatilityState;
  previousVolatility: number;
}

let kernel: Kernel | undefined;

function setRatios(ratios: Float64Array, place: number, logThreshold: number): void {
  ratios[2 * place + 1] = Math.exp(logThreshold);
  ratios[2 * place] = 1 / ratios[2 * place + 1];
}

type OnBar = (bar: number, peak: number, trough: number, threshold: number) => void;

function scan(state: CusumState, close: Float64Array, onBar?: OnBar): Uint32Array {
  const { threshold, unit } = state.settings;
  const volatility = unit === 'volatility' ? advanceVolatility(state.volatility, close) : null;
  let from = 0;
  if (state.extremes === null) {
    const first = close.findIndex((_, bar) => !Number.isNaN(volatility?.[bar]));
    if (first < 0) return new Uint32Array();
    state.extremes = [close[first], -close[first]];
    state.previousVolatility = volatility?.[first] ?? 0;
    from = first + 1;
  }

  const arena = scratchArena();
  const [extremes, closes, ratios, trace] = [2, BATCH, 2 * BATCH, 2 * BATCH].map((length) =>
    arena.array(Float64Array, length),
  );
  const fired = arena.array(Uint32Array, BATCH);
  kernel ??= arena.link<Kernel>(compiled);
  extremes.set(state.extremes);
  setRatios(ratios, 0, unit === 'return' ? threshold : 0);
  const ratioBytes = volatility ? PAIR_BYTES : 0;
  // A run of exactly the threshold does not fire, whichever way its decimals were rounded.
  const step = unit === 'price' ? threshold * (1 + TOLERANCE) : 0;

  const events: number[] = [];
  for (; from < close.length; from += BATCH) {
    const batch = close.subarray(from, from + BATCH);
    closes.set(batch);
    for (let place = 0; volatility && place < batch.length; place++) {
      setRatios(ratios, place, threshold * state.previousVolatility);
      state.previousVolatility = volatility[from + place];
    }
    const count = kernel.scan(
      extremes.byteOffset,
      closes.byteOffset,
      batch.length,
      ratios.byteOffset,
      ratioBytes,
      step,
      fired.byteOffset,
      onBar ? trace.byteOffset : 0,
    );
    for (let place = 0; onBar && place < batch.length; place++) {
      const limit = volatility ? Math.log(ratios[2 * place + 1]) : threshold;
      onBar(from + place, trace[2 * place], -trace[2 * place + 1], limit);
    }
    for (let event = 0; event < count; event++) events.push(from + fired[event]);
  }
  state.extremes = [...extremes];
  return new Uint32Array(events);
}

/** The symmetric CUSUM filter (López de Prado 2018, section 2.5.2.1). Only the side that fires is reset. */
export const cusum: EventRule<CusumSettings, CusumState> = {
  start: (settings) => ({ settings, extremes: null, volatility: startVolatility(), previousVolatility: 0 }),
  advance: (state, { close }) => scan(state, close),
};

/** At each close, before any reset: log returns, or prices for that unit. NaN until the sums start. */
export type CusumSums = Record<'up' | 'down' | 'threshold', Float64Array>;

export function cusumSums(settings: CusumSettings, close: Float64Array): CusumSums {
  const [up, down, threshold] = [0, 1, 2].map(() => new Float64Array(close.length).fill(NaN));
  const run = (from: number, to: number): number =>
    settings.unit === 'price' ? to - from : Math.log(to / from);
  scan(cusum.start(settings), close, (bar, peak, trough, limit) => {
    up[bar] = run(trough, close[bar]);
    down[bar] = run(peak, close[bar]);
    threshold[bar] = limit;
  });
  return { up, down, threshold };
}
