import { rounded } from './setting-edits';

/** Round numbers, about evenly spaced on a log scale. */
const DECADE = [
  1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2, 2.2, 2.5, 2.8, 3, 3.3, 3.6, 4, 4.5, 5, 5.5, 6, 7, 8, 9,
];
const LINEAR_STEPS = 100;

/** The values that a slider stops at, rising. */
export function sliderStops(
  { min, max, log }: { min: number; max: number; log?: boolean },
  isWhole: boolean,
): number[] {
  const stops: number[] = [];
  if (log) {
    for (let power = Math.floor(Math.log10(min)); 10 ** power <= max; power++) {
      stops.push(...DECADE.map((digits) => rounded(digits * 10 ** power, 2)));
    }
    stops.push(rounded(max, 3));
  } else {
    for (let step = 0; step <= LINEAR_STEPS; step++)
      stops.push(rounded(min + ((max - min) * step) / LINEAR_STEPS, 6));
  }
  const inRange = stops.filter((stop) => stop >= min && stop <= max);
  return [...new Set(isWhole ? inRange.map(Math.round) : inRange)];
}

export function nearestStop(stops: number[], value: number): number {
  const distances = stops.map((stop) => Math.abs(stop - value));
  return Math.max(0, distances.indexOf(Math.min(...distances)));
}
