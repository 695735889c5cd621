import { closest, distance } from 'fastest-levenshtein';

/** The remedy for an unknown name: the nearest known one, or all of them if none is near. */
export function didYouMean(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'Remove it.';
  const lowerCase = known.map((candidate) => candidate.toLowerCase());
  const nearest = closest(name.toLowerCase(), lowerCase);
  const isNear = distance(name.toLowerCase(), nearest) <= Math.max(2, name.length / 2, nearest.length / 2);
  return isNear ? `Did you mean "${known[lowerCase.indexOf(nearest)]}"?` : `Use one of: ${known.join(', ')}.`;
}
