import { scoringOf } from '#quant/statistics/evaluate';
import type { Job } from '#shared/job';
import type { TunedValues, Tuning } from '#shared/results/models';
import type { ModelSettings } from '#shared/schema/models';
import { fitModel } from '../fit-model';
import type { LoadedStudy } from '../load-study';
import type { PreparedRows } from './prepare-rows';

/** Fits every trial side by side, and picks the one that scores best on the held-out rows; the first, in a tie. */
export async function tune(
  { services, study }: LoadedStudy,
  settings: ModelSettings,
  candidates: TunedValues[],
  { classCount, train, validation }: PreparedRows,
  { signal }: Job,
  onTrial: () => void,
): Promise<Tuning> {
  const asked = settings.tune?.score ?? 'loss';
  const loss = classCount > 0 ? 'logLoss' : 'mse';
  const score = asked === 'loss' ? loss : asked;
  const trials = await Promise.all(
    candidates.map(async (values) => {
      const request = {
        settings: { ...settings, ...values },
        classCount,
        train,
        validation,
        seed: study.seed,
      };
      const { outputs } = await fitModel(services.pool, request, { signal });
      onTrial();
      return { values, score: scoringOf(classCount).metrics(validation.targets, outputs)[score] ?? null };
    }),
  );
  const costs = trials.map((trial) =>
    trial.score === null ? Infinity : asked === 'loss' ? trial.score : -trial.score,
  );
  return { score, trials, best: Math.max(0, costs.indexOf(Math.min(...costs))) };
}
