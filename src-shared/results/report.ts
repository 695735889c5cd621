import type { FullStudy } from '../schema/study';
import type { BarsSummary } from './bars';
import type { ImportReport } from './data';
import type { FeaturesSummary } from './features';
import type { LabelsSummary } from './labels';
import type { ModelsSummary } from './models';

export interface StageRows {
  stage: 'import' | 'bars' | 'events' | 'labels' | 'dataset';
  rowsIn: number;
  rowsOut: number;
}

/** The content of `report.json`. A run that stops early lacks the later stages. */
export interface Report extends Partial<ModelsSummary> {
  format: 1;
  version: string;
  study: FullStudy;
  simulated: boolean;
  /** Sentences on what was assumed, set aside or chosen. */
  warnings: string[];
  stages: StageRows[];
  data: ImportReport;
  /** Of each instrument that is read besides the target. */
  otherData?: Record<string, ImportReport>;
  bars: BarsSummary;
  labels?: LabelsSummary;
  features?: FeaturesSummary;
}
