import type { Curve } from '#shared/results/comparison';

/**
 * The density on a grid from −reach to reach. Each value is shared between the two points beside it, which is
 * smoother than a histogram where prices move in steps. Values off the grid count toward the whole alone.
 */
export function densityOf(values: Float64Array, reach: number, spacing: number): Curve {
  const x = Array.from({ length: (2 * reach) / spacing + 1 }, (_, point) => point * spacing - reach);
  const y = x.map(() => 0);
  const weight = 1 / (values.length * spacing);
  for (const value of values) {
    const place = (value + reach) / spacing;
    const below = Math.floor(place);
    if (below >= 0 && below < y.length) y[below] += weight * (below + 1 - place);
    if (below >= -1 && below + 1 < y.length) y[below + 1] += weight * (place - below);
  }
  return { x, y };
}
