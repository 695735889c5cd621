import type { Job } from '#shared/job';
import { isNetwork } from '#shared/schema/networks';
import type { LoadedStudy } from '#study/load-study';
import { predictTask } from '#study/pool/predict-tasks';
import { windowsOfRows } from '#study/sequences/row-windows';
import { featuresOf } from '#study/training/fold-rows';
import { nestedWindows } from './bundled-windows';
import type { Bundled } from './bundle-manifest';

/** A network works in float32 throughout, and each runtime adds in its own order. */
const SELF_TEST = { rows: 32, tolerance: 1e-5, networkTolerance: 1e-4 };

/** Some validation rows, and the outputs that any runtime must give for them. */
export async function selfTestOf(
  loaded: LoadedStudy,
  { name, dataset, summary, folds, fit }: Bundled,
  job: Job,
): Promise<object> {
  const { validation } = folds[0].rows;
  const stride = Math.ceil(validation.length / SELF_TEST.rows);
  const rows = validation.filter((_, place) => place % stride === 0);
  const features = featuresOf(dataset, rows);
  const sequence = await windowsOfRows(loaded, name, rows, job);
  const outputs = await loaded.services.pool.run(
    predictTask,
    { preprocess: fit.preprocess, model: fit.model, features, sequence },
    job,
  );
  const { length } = summary.classes;
  const size = length > 0 ? 1 : Math.max(...outputs.map(Math.abs));
  return {
    tolerance: (isNetwork(fit.model) ? SELF_TEST.networkTolerance : SELF_TEST.tolerance) * size,
    bars: Array.from(rows, (row) => dataset.labels.bar[row]),
    ...(sequence
      ? { sequence: nestedWindows(sequence) }
      : { features: Array.from(rows, (_, row) => features.map((column) => column[row])) }),
    ...(length > 0
      ? {
          probabilities: Array.from(rows, (_, row) => [
            ...outputs.subarray(row * length, (row + 1) * length),
          ]),
        }
      : { prediction: [...outputs] }),
  };
}
