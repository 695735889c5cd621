import type { PreprocessStep } from '../schema/preprocess';

/** What one step did to a fold's training rows. */
export interface StepAccount {
  step: PreprocessStep['type'] | 'dropConstant';
  columnsIn: number;
  columnsOut: number;
  droppedColumns: { name: string; why: string }[];
  droppedRows: number;
  /** One plain sentence, such as "Kept 12 components of 40 columns, with 99.1% of the variance." */
  summary: string;
}
