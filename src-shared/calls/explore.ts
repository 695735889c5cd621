import * as z from 'zod';
import {
  type Autocorrelations,
  type ColumnCorrelations,
  DEFAULT_LAGS,
  type Dependence,
  type ExploredColumn,
  type HeatMap,
  type LaggedCorrelations,
  MOST_LAGS,
  ORDERINGS,
  type QueryResult,
  type Ranking,
  SCALINGS,
  SOURCES,
  type ScaledSeries,
  type Scatter,
  type Summary,
} from '../results/explore';
import { index, ofStudy } from './inputs';

const columns = z.array(z.string()).min(1).optional();
const ofSource = ofStudy.extend({ of: z.enum(SOURCES) });
/** Without `columns`, a table takes all of them, and a plot the first few. */
const ofColumns = ofSource.extend({ columns });
const ordered = ofColumns.extend({ order: z.enum(ORDERINGS).default('formula') });
const lags = z.int().min(1).max(MOST_LAGS);

export const exploreInputs = {
  exploreColumns: ofSource,
  exploreSummary: ofColumns,
  exploreSeries: ofColumns.extend({ scaling: z.enum(SCALINGS) }),
  exploreAutocorrelation: ofColumns.extend({ lags: lags.default(DEFAULT_LAGS.autocorrelation) }),
  /** Against the first column, if no other is named. */
  exploreLags: ofColumns.extend({ lags: lags.default(DEFAULT_LAGS.lags), against: z.string().optional() }),
  exploreScatter: ofColumns,
  exploreCorrelations: ordered,
  /** `size` columns from `left` by as many from `top`, in at most `most` cells each way. */
  exploreHeatMap: ordered.extend({
    left: index,
    top: index,
    size: z.int().min(1),
    most: z.int().min(1).max(400),
  }),
  exploreDependence: ofColumns,
  exploreRanking: ofStudy.extend({ columns }),
  /** SQL over `bars`, `labels` and `dataset`. */
  query: ofStudy.extend({ sql: z.string().max(100_000) }),
};

export interface ExploreResults {
  exploreColumns: ExploredColumn[];
  exploreSummary: Summary;
  exploreSeries: ScaledSeries;
  exploreAutocorrelation: Autocorrelations;
  exploreLags: LaggedCorrelations;
  exploreScatter: Scatter;
  exploreCorrelations: ColumnCorrelations;
  exploreHeatMap: HeatMap;
  exploreDependence: Dependence;
  exploreRanking: Ranking;
  query: QueryResult;
}
