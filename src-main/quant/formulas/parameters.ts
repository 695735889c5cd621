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

/** A parameter with one of these names is a constant. Any other is a series. */
const RANGES: Record<string, Range> = {
  length: BARS,
};

export interface Parameter {
  name: string;
  /** Null for a series. */
  range: Range | null;
  isOptional: boolean;
}

/** Reads a signature such as `fracDiff(series, d?)`. Series come before constants. */
export function parametersOf(signature: string): Parameter[] {
  const listed = signature.slice(signature.indexOf('(') + 1, -1);
  return [...listed.matchAll(/(\w+)(\??)/g)].map(([, name, mark]) => ({
    name,
    range: RANGES[name] ?? null,
    isOptional: mark !== '',
  }));
}
