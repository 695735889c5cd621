import * as z from 'zod';
import type { FileReport } from '../results/data';
import type { ColumnGaps, FeatureEstimate, FeaturesSummary, Staleness } from '../results/features';
import type { Lines } from '../results/lines';
import { duration } from '../schema/fields';
import { barWindow, ofStudy } from './inputs';

export const featureInputs = {
  features: ofStudy,
  /** Computes no feature. */
  featureEstimate: ofStudy,
  /** The columns that lack a value on some label. */
  featureGaps: ofStudy,
  /** One column on every bar in view, events or not. No line if the study has no such column. */
  featureLines: ofStudy.extend({ column: z.string(), ...barWindow }),
  /** Of each other instrument and timeframe that the features read. */
  staleness: ofStudy,
  /** The age of one of those on every bar in view, in a unit that is given in microseconds. */
  ageLines: ofStudy.extend({
    instrument: z.string(),
    timeframe: duration.nullable(),
    unit: z.number().positive(),
    ...barWindow,
  }),
  /** The files of each instrument in use, the target's first. */
  sourceFiles: ofStudy,
};

export interface FeatureResults {
  /** With the files of each instrument besides the target. */
  features: FeaturesSummary & { otherFiles: FileReport[][] };
  featureEstimate: FeatureEstimate;
  featureGaps: ColumnGaps[];
  featureLines: Lines;
  staleness: Staleness[];
  ageLines: Lines;
  sourceFiles: FileReport[][];
}
