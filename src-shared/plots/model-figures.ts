import type { PlotOptions } from '@observablehq/plot';
import { IMPORTANCE } from '../results/explanations';
import type { Importance } from '../results/models';
import type { Evaluation } from '../results/scores';
import { calibrationPlot, precisionRecallPlot, rocPlot } from './class-curves';
import { confusionPlot } from './confusion';
import { coefficientsPlot, gainImportancePlot, permutationPlot } from './importance';
import { predictedPlot, residualHistogramPlot, residualsInTimePlot } from './residuals';

/** A plot that the window and the report both show. */
export interface Figure {
  title: string;
  explanation: string;
  options: PlotOptions;
}

const figure = (title: string, explanation: string, options: PlotOptions): Figure => ({
  title,
  explanation,
  options,
});

/** Where a model was right and wrong. */
export function errorFigures(evaluation: Evaluation): Figure[] {
  if (evaluation.task === 'regression') {
    const { residuals } = evaluation;
    return [
      figure(
        'Labels by prediction',
        'A sample of the rows. A perfect model puts them all on the line.',
        predictedPlot(residuals),
      ),
      figure(
        'Residuals in time',
        'Runs on one side of 0 show a model that lags or drifts.',
        residualsInTimePlot(residuals),
      ),
      figure(
        'Residuals',
        'The outermost bars also count the rows beyond them.',
        residualHistogramPlot(residuals),
      ),
    ];
  }
  const { confusion, classes, perClass } = evaluation;
  return [
    figure('Confusion matrix', 'Right answers are outlined.', confusionPlot(confusion, classes)),
    figure(
      'ROC',
      'What is caught for each share of false alarms. A guess follows the diagonal.',
      rocPlot(perClass),
    ),
    figure(
      'Precision-recall',
      'How often the surest calls are right. A guess follows the level line.',
      precisionRecallPlot(perClass),
    ),
    figure(
      'Calibration',
      'Rows in tenths by their probability. Honest probabilities follow the diagonal.',
      calibrationPlot(perClass),
    ),
  ];
}

export function importanceFigures({ permutation, gain, coefficients }: Importance): Figure[] {
  return [
    { ...IMPORTANCE.permutation, options: permutationPlot(permutation) },
    ...(gain ? [{ ...IMPORTANCE.gain, options: gainImportancePlot(gain) }] : []),
    ...(coefficients ? [{ ...IMPORTANCE.coefficients, options: coefficientsPlot(coefficients) }] : []),
  ];
}
