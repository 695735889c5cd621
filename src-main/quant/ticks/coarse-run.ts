import { type Micros, durationMicros } from '#shared/time';
import { greatestDivisor } from './candle-interval';

const LEAST_MULTIPLE = 4;
/** The odds against a thin market keeping to a coarser grid for so long by chance. */
const ODDS = 1e12;

/** Stamps, from this one on, that all lie on a grid much coarser than the candles' interval. */
export interface CoarseStretch {
  from: Micros;
  grid: Micros;
}

export interface CoarseRun extends CoarseStretch {
  /** NaN for months and for irregular candles, which are not checked. */
  interval: Micros;
  last: Micros;
  gaps: number;
}

export function startCoarseRun(interval: string): CoarseRun {
  return { interval: durationMicros(interval), last: NaN, from: NaN, grid: 0, gaps: 0 };
}

/** Looks for longer candles among shorter ones, as where a platform fills old history with daily rows. */
export function advanceCoarseRun(run: CoarseRun, stamps: Float64Array): CoarseStretch | undefined {
  const least = LEAST_MULTIPLE * run.interval;
  for (const stamp of stamps) {
    const [before, gap] = [run.last, stamp - run.last];
    run.last = stamp;
    if (!(gap >= least)) {
      run.gaps = 0;
      continue;
    }
    const grid = run.gaps > 0 ? greatestDivisor(run.grid, gap) : 0;
    Object.assign(run, grid >= least ? { grid, gaps: run.gaps + 1 } : { from: before, grid: gap, gaps: 1 });
    if ((run.grid / run.interval) ** (run.gaps - 1) > ODDS) return run;
  }
  return undefined;
}
