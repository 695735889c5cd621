import { rowRange } from '#quant/row-numbers';
import type { Job } from '#shared/job';
import { LEANS, type LeanPoint } from '#shared/results/leans';
import type { LoadedStudy } from '#study/load-study';
import { barsStage } from '#study/stages/bars-stage';
import { predictionColumns } from '#study/training/prediction-columns';

const MOST_POINTS = 400;

/** For each model, evenly spaced validation rows to draw on the price. */
export async function reportLeans(loaded: LoadedStudy, job: Job): Promise<Record<string, LeanPoint[]>> {
  const { closeTime, close } = (await barsStage(loaded).get(job)).bars;
  const leans: Record<string, LeanPoint[]> = {};
  for (const name of Object.keys(loaded.study.models)) {
    const { label, marks } = await predictionColumns(loaded, name).get(job);
    const scored = rowRange(0, close.length).filter((bar) => !Number.isNaN(label.Label[bar]));
    const stride = Math.ceil(scored.length / MOST_POINTS);
    leans[name] = Array.from(
      scored.filter((_, place) => place % stride === 0),
      (bar) => ({
        time: closeTime[bar],
        close: close[bar],
        lean: LEANS.find((lean) => !Number.isNaN(marks[lean][bar])),
      }),
    );
  }
  return leans;
}
