import { barsInWords } from './bar-types';
import { compactText, countText, decimalText, percentText, scoreText } from './number-text';
import type { ComparedType, Comparison } from './results/comparison';
import { DAY, isoTime } from './time';

type Figure = { [Key in keyof ComparedType]: ComparedType[Key] extends number | null ? Key : never };

export interface ComparisonColumn {
  key: Figure[keyof Figure];
  title: string;
  hint: string;
  text(value: number | null): string;
}

const LEAST_P = 0.001;
const pText = (p: number | null): string => (p !== null && p < LEAST_P ? `<${LEAST_P}` : scoreText(p));

function allColumns(period: Comparison['period']): ComparisonColumn[] {
  return [
    { key: 'count', title: 'Bars', hint: 'Within the common dates.', text: countText },
    {
      key: 'jarqueBera',
      title: 'Jarque-Bera',
      hint: 'Skew and kurtosis in one figure. Lower is closer to normal; normal returns give under 6.',
      text: compactText,
    },
    {
      key: 'jarqueBeraP',
      title: 'p',
      hint: 'The chance of so high a Jarque-Bera if the returns were normal.',
      text: pText,
    },
    {
      key: 'shapiroWilk',
      title: 'Shapiro-Wilk',
      hint: 'W, which says how straight the Q-Q plot is. 1 is normal.',
      text: scoreText,
    },
    {
      key: 'skew',
      title: 'Skew',
      hint: 'Below 0, falls reach further than rises. 0 is normal.',
      text: scoreText,
    },
    {
      key: 'kurtosis',
      title: 'Kurtosis',
      hint: "In excess of the normal's. Above 0, the tails are fatter.",
      text: compactText,
    },
    {
      key: 'largest',
      title: 'Largest',
      hint: 'The furthest return, in deviations. Far above 5, one gap or bad print may decide Jarque-Bera alone.',
      text: compactText,
    },
    {
      key: 'serialCorrelation',
      title: 'Serial corr.',
      hint: 'The correlation of each return with the one before. 0 is best; bid-ask bounce makes it negative.',
      text: scoreText,
    },
    {
      key: 'varianceVariation',
      title: 'Variance CV',
      hint: `How much the returns' variance changes from ${period} to ${period}: deviation over mean. Lower is steadier.`,
      text: scoreText,
    },
    {
      key: 'countVariation',
      title: 'Count CV',
      hint: `How much the bars a day change from ${period} to ${period}: deviation over mean. Lower is steadier.`,
      text: scoreText,
    },
    {
      key: 'boundShare',
      title: 'By bound',
      hint: 'The share of imbalance or run bars that a bound on their length closed, and not the threshold.',
      text: percentText,
    },
  ];
}

/** The setting that gave a type the common count: "187 a day", "threshold 52.1K" or "4.5s". */
export function sizeText({ settings }: ComparedType): string {
  if ('interval' in settings && settings.interval) return settings.interval;
  if ('threshold' in settings && settings.threshold) return `threshold ${compactText(settings.threshold)}`;
  return `${decimalText(('perDay' in settings && settings.perDay) || null)} a day`;
}

/** The columns in which any type has a figure. */
export function comparisonColumns({ types, period }: Comparison): ComparisonColumn[] {
  return allColumns(period).filter(({ key }) => types.some((compared) => compared[key] !== null));
}

/** What was compared, and what was not, a sentence each. */
export function comparisonNotes({ dates, target, period, leftOut, notes }: Comparison): string[] {
  const [first, last] = [dates[0], dates[dates.length - 1]].map((date) => isoTime(date * DAY).slice(0, 10));
  const days = dates.length === 1 ? first : `${countText(dates.length)} trading days, ${first} to ${last}`;
  const stability = period ? `, with stability measured across ${period}s` : '';
  const reasons = [...new Set(leftOut.map(({ reason }) => reason))];
  return [
    `Each type is sized to a count of about ${countText(target)} on ${days}${stability}.`,
    ...notes,
    ...reasons.map((reason) => {
      const types = leftOut.filter((one) => one.reason === reason).map(({ type }) => type);
      return `Left out: ${barsInWords(types)}. ${reason}`;
    }),
  ];
}
