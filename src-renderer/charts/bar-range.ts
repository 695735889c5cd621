/** A stretch of the bar axis, on which bar `n` fills [n, n + 1). Its ends may be fractions. */
export interface BarRange {
  from: number;
  to: number;
}

const FEWEST_BARS = 8;

/** The nearest range that lies within the bars. */
export function clamped({ from, to }: BarRange, count: number): BarRange {
  const span = Math.max(Math.min(to - from, count), FEWEST_BARS);
  const start = Math.max(0, Math.min((from + to - span) / 2, count - span));
  return { from: start, to: start + span };
}

/** Moved by a share of its own width. */
export function panned({ from, to }: BarRange, share: number): BarRange {
  const shift = (to - from) * share;
  return { from: from + shift, to: to + shift };
}

/** Widened by a factor, keeping still the point at `pivot`, a share of its width. */
export function zoomed({ from, to }: BarRange, factor: number, pivot = 0.5): BarRange {
  const span = Math.max((to - from) * factor, FEWEST_BARS);
  const start = from + (to - from - span) * pivot;
  return { from: start, to: start + span };
}

/** The whole bars of a range and of `margin` widths on each side, as the engine's calls take them. */
export function wholeBars(range: BarRange, count: number, margin = 0): { fromBar: number; toBar: number } {
  const extra = (range.to - range.from) * margin;
  return {
    fromBar: Math.max(0, Math.floor(range.from - extra)),
    toBar: Math.min(count, Math.ceil(range.to + extra)),
  };
}
