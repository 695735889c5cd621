import { expectedLabels } from '#quant/statistics/direction';
import type { CallInput } from '#shared/contract';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { barsStage } from '../stages/bars-stage';
import { datasetStage } from '../stages/dataset-stage';
import { foldStage } from '../stages/fold-stage';
import { modelStage } from '../stages/model-stage';
import { bandColumns } from './band-columns';
import { MOVE_SIGNS } from './score-parts';

type Columns = Record<string, Float64Array>;

/**
 * A model's validation predictions by bar, NaN elsewhere: its expected label beside the true one, and marks for the
 * price chart. Where several folds hold a row out, their mean.
 */
export function predictionColumns(
  loaded: LoadedStudy,
  name: string,
): Stage<Record<CallInput<'predictionLines'>['kind'], Columns>> {
  const scored = modelStage(loaded, name);
  return loaded.services.cache.stage({
    name: 'prediction lines',
    inputs: [scored.key],
    neverStore: true,
    async compute(job) {
      const { held } = await scored.get(job);
      const { classes } = (await foldStage(loaded).get(job)).summary;
      const { labels } = await datasetStage(loaded).get(job);
      const { bars } = await barsStage(loaded).get(job);
      const [sums, counts, distrusted] = [0, 0, 0].map(() => new Float64Array(labels.bar.length));
      for (const { rows, outputs, trusted } of held) {
        const expected = classes.length > 0 ? expectedLabels(classes, outputs) : outputs;
        rows.forEach((row, place) => {
          sums[row] += expected[place];
          counts[row]++;
          distrusted[row] ||= 1 - trusted[place];
        });
      }
      const blank = (): Float64Array => new Float64Array(bars.close.length).fill(NaN);
      const [Label, Expected] = [blank(), blank()];
      const marks = { Up: blank(), Down: blank(), Rejected: blank() };
      const middle = classes.length > 0 ? (classes[0] + classes[classes.length - 1]) / 2 : 0;
      labels.bar.forEach((bar, row) => {
        if (counts[row] === 0) return;
        Label[bar] = labels.label[row];
        Expected[bar] = sums[row] / counts[row];
        const lean = (Expected[bar] - middle) * MOVE_SIGNS[loaded.study.labels.type];
        // A meta-label leans for or against its own side.
        const direction = labels.side[row] === 0 ? lean : Math.max(0, lean) * labels.side[row];
        if (distrusted[row]) marks.Rejected[bar] = bars.close[bar];
        else if (direction > 0) marks.Up[bar] = bars.low[bar];
        else if (direction < 0) marks.Down[bar] = bars.high[bar];
      });
      const { ofLabel, ofPrice } = bandColumns(held, labels, loaded.study.labels, bars);
      return { label: { Label, ...ofLabel }, expected: { Expected }, marks, band: ofPrice };
    },
  });
}
