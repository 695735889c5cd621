import { countText } from '#shared/number-text';

const LONGEST_WINDOW = 100_000;

/** The values that a constant argument may take. */
interface Range {
  allows(value: number): boolean;
  /** Completes "Use …". */
  text: string;
}

const BARS: Range = {
  allows: (value) => Number.isInteger(value) && value >= 1 && value <= LONGEST_WINDOW,
  text: `a whole number of bars from 1 to ${countText(LONGEST_WINDOW)}`,
};

function between(least: number, most: number): Range {
  return { allows: (value) => value >= least && value <= most, text: `a number from ${least} to ${most}` };
}

/** A parameter with one of these names is a constant. Any other is a series. */
const RANGES: Record<string, Range> = {
  length: BARS,
  fast: BARS,
  slow: BARS,
  signal: BARS,
  halfLife: between(0.1, LONGEST_WINDOW),
  width: between(0, 100),
  share: between(0, 1),
  d: between(0, 2),
  tolerance: between(1e-6, 0.1),
};

export interface Parameter {
  name: string;
  /** Null for a series. */
  range: Range | null;
  isOptional: boolean;
  fallback?: number;
}

/** Reads a signature such as `fracDiff(series, d?, tolerance = 1e-4)`. Series come before constants. */
export function parametersOf(signature: string): Parameter[] {
  const listed = signature.slice(signature.indexOf('(') + 1, -1);
  return [...listed.matchAll(/(\w+)(\?| = ([^,]+))?/g)].map(([, name, mark, fallback]) => ({
    name,
    range: RANGES[name] ?? null,
    isOptional: mark !== undefined,
    fallback: fallback ? Number(fallback) : undefined,
  }));
}

/** The constants of a call, with the defaults of those left out. One that has none is NaN. */
export function withDefaults(signature: string, given: number[]): number[] {
  const constants = parametersOf(signature).filter(({ range }) => range);
  return constants.map(({ fallback }, place) => given[place] ?? fallback ?? NaN);
}
