import { countText } from './number-text';
import type {
  Autocorrelations,
  ColumnCorrelations,
  Dependence,
  DependentSet,
  LaggedCorrelations,
  Measure,
  QueryResult,
  Ranking,
  Summary,
} from './results/explore';
import type { ColumnType } from './results/workstation';

type Cell = number | string | null;

export interface TableHead {
  name: string;
  /** A `figure` may be of any size, and a `coefficient` has no unit. */
  type: ColumnType | 'figure' | 'coefficient';
  hint?: string;
}

/** An analysis as the window and the command line both show it. */
export interface ExploreTable {
  columns: TableHead[];
  rows: Cell[][];
}

const MOST_TERMS_SHOWN = 12;
const NAME: TableHead = { name: 'Column', type: 'text' };
const BAND: TableHead = {
  name: 'Band',
  type: 'coefficient',
  hint: 'Independent values stay within ± this 95% of the time: 1.96 over the root of the count.',
};

export const MEASURE_HEADS: Record<Measure, TableHead> = {
  correlation: { name: 'Correlation', type: 'coefficient', hint: "Pearson's, with the label as a number." },
  information: {
    name: 'Information',
    type: 'coefficient',
    hint: 'Mutual information in nats, over bins of equal count. It sees any shape, and is near 0 for none.',
  },
  mic: {
    name: 'MIC',
    type: 'coefficient',
    hint: 'The maximal information coefficient: 1 for a noiseless function. Noise scores well above 0.',
  },
};

/** Six significant digits. */
export function figureText(value: number): string {
  const size = Math.abs(value);
  const rounded = Number(value.toPrecision(6));
  return size > 0 && (size < 1e-4 || size >= 1e9) ? rounded.toExponential() : String(rounded);
}

export function summaryTable({ columns }: Summary): ExploreTable {
  const figures = [
    ['mean', 'Mean', 'The sum over the count.'],
    ['deviation', 'Deviation', 'The sample standard deviation, which divides by n − 1.'],
    ['min', 'Min', 'The lowest value.'],
    ['q1', '25%', 'The lower quartile, by linear interpolation.'],
    ['median', 'Median', 'Half of the values lie below it.'],
    ['q3', '75%', 'The upper quartile, by linear interpolation.'],
    ['max', 'Max', 'The highest value.'],
    ['skew', 'Skew', '0 if symmetric, and below 0 for a longer left tail.'],
    ['kurtosis', 'Kurtosis', 'Excess kurtosis: 0 for the normal, and above 0 for fatter tails.'],
  ] as const;
  return {
    columns: [
      NAME,
      { name: 'Count', type: 'integer', hint: 'The rows that have a value.' },
      ...figures.map(([key, name, hint]): TableHead => ({
        name,
        type: key === 'skew' || key === 'kurtosis' ? 'coefficient' : 'figure',
        hint,
      })),
    ],
    rows: columns.map((column) => [column.name, column.count, ...figures.map(([key]) => column[key])]),
  };
}

function byLag(
  columns: LaggedCorrelations['columns'],
  lags: number[],
  hint: (lag: number) => string,
): ExploreTable {
  return {
    columns: [
      NAME,
      BAND,
      ...lags.map((lag): TableHead => ({ name: `Lag ${lag}`, type: 'coefficient', hint: hint(lag) })),
    ],
    rows: columns.map(({ name, band, values }) => [name, band, ...values]),
  };
}

export function autocorrelationTable({ columns }: Autocorrelations): ExploreTable {
  const lags = columns[0].values.map((_, at) => at + 1);
  return byLag(columns, lags, (lag) => `The correlation of the column with itself ${lag} rows earlier.`);
}

export function lagsTable({ against, lags, columns }: LaggedCorrelations): ExploreTable {
  const when = (lag: number): string =>
    lag === 0 ? 'on the same row' : `${Math.abs(lag)} rows ${lag > 0 ? 'earlier' : 'later'}`;
  return byLag(columns, lags, (lag) => `The correlation of ${against} with this column ${when(lag)}.`);
}

export function pairsTable({ strongest }: Pick<ColumnCorrelations, 'strongest'>): ExploreTable {
  return {
    columns: [
      NAME,
      { name: 'With', type: 'text' },
      { name: 'Correlation', type: 'coefficient', hint: "Pearson's. Near ±1, one of the two adds little." },
    ],
    rows: strongest.map(({ first, second, correlation }) => [first, second, correlation]),
  };
}

/** Such as `b − 2 × c + 1`. */
function sumText({ terms, intercept }: DependentSet, most: number): string {
  const signed = (value: number, text: string): string => `${value < 0 ? '−' : '+'} ${text}`;
  const parts = terms.slice(0, most).map(({ name, factor }) => {
    const size = figureText(Math.abs(factor));
    return signed(factor, size === '1' ? name : `${size} × ${name}`);
  });
  if (terms.length > most) parts.push(`+ ${countText(terms.length - most)} more`);
  else if (intercept !== 0) parts.push(signed(intercept, figureText(Math.abs(intercept))));
  return parts.join(' ').replace(/^\+ /, '').replace(/^− /, '−');
}

export function dependenceTable({ constant, sets }: Dependence): ExploreTable {
  return {
    columns: [
      NAME,
      { name: 'Terms', type: 'integer', hint: 'How many other columns it is made of.' },
      {
        name: 'Equals',
        type: 'text',
        hint: 'This holds on every row, so a linear model gains nothing from the column.',
      },
    ],
    rows: [
      ...constant.map(({ name, value }) => [name, 0, `${figureText(value)} (constant)`]),
      ...sets.map((set) => [
        set.name,
        set.terms.length,
        sumText(set, set.terms.length > MOST_TERMS_SHOWN ? 3 : Infinity),
      ]),
    ],
  };
}

export function rankingTable({ columns }: Ranking): ExploreTable {
  const hint = 'Whether its correlation or information is above the best that any column reached by luck.';
  return {
    columns: [NAME, ...Object.values(MEASURE_HEADS), { name: 'Beats luck', type: 'text', hint }],
    rows: columns.map((one) => [
      one.name,
      one.correlation,
      one.information,
      one.mic,
      one.beatsLuck ? 'yes' : 'no',
    ]),
  };
}

export function rankingVerdict({ columns, luck }: Ranking): string {
  if (!luck) return 'There are too few rows to rank the features.';
  const count = columns.filter(({ beatsLuck }) => beatsLuck).length;
  const levels = `correlation ±${luck.correlation.toFixed(3)}, information ${luck.information.toFixed(4)} and MIC ${luck.mic.toFixed(3)}`;
  const found =
    count === 0
      ? 'No feature by itself beats luck'
      : `${countText(count)} of ${countText(columns.length)} features ${count === 1 ? 'beats' : 'beat'} luck`;
  return `${found}, which reaches ${levels}.`;
}

export function queryNote({ rows, isCut }: QueryResult): string {
  if (isCut) return `The first ${countText(rows.length)} rows. The query has more.`;
  return rows.length === 1 ? '1 row.' : `${countText(rows.length)} rows.`;
}
