import { sort } from 'd3-array';
import { distance } from 'fastest-levenshtein';
import { didYouMean } from '#shared/did-you-mean';

const MOST_LISTED = 8;

/** What pandas, SQL and charting tools call some functions. Spelling alone would suggest the wrong one. */
const KNOWN_ELSEWHERE = new Map(
  Object.entries({
    mean: 'sma',
    avg: 'sma',
    ma: 'sma',
    shift: 'lag',
    diff: 'momentum',
    mom: 'momentum',
    ln: 'log',
    where: 'if',
    bbands: 'bollingerUpper',
    vwap: 'rollingVwap',
  }),
);

/** There may be hundreds of names, so only the nearest are listed. */
function nearest(name: string, known: readonly string[]): string {
  const lower = name.toLowerCase();
  const near = sort(known, (candidate) => distance(lower, candidate.toLowerCase()));
  const completed = near.find((candidate) => candidate.toLowerCase().startsWith(lower));
  return completed ? `Did you mean "${completed}"?` : didYouMean(name, near.slice(0, MOST_LISTED));
}

export function functionRemedy(name: string, functions: string[]): string {
  return nearest(KNOWN_ELSEWHERE.get(name.toLowerCase()) ?? name, functions);
}

/** A name with a dot is compared with other instruments' columns, and one without with the bar's own. */
export function columnRemedy(name: string, columns: readonly string[]): string {
  if (columns.includes(`${name}.close`)) return `Name one of its columns, such as ${name}.close.`;
  const hyphened = columns.find((column) => column.startsWith(`${name}-`) && column.endsWith('.close'));
  if (hyphened) return `A name with a hyphen goes in backticks, as in \`${hyphened.split('.')[0]}\`.close.`;
  const alike = columns.filter((column) => column.includes('.') === name.includes('.'));
  return nearest(name, alike.length > 0 ? alike : columns);
}
