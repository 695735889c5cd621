import { takeWindows } from '#quant/sequences/sequence-rows';
import { fitWindowScaling } from '#quant/sequences/window-scaling';
import type { Job } from '#shared/job';
import type { LoadedStudy } from '../load-study';
import { windowsStage } from '../stages/windows-stage';
import type { PreparedRows } from '../training/prepare-rows';
import { trainingWindows } from './row-windows';

/** Gives the rows of a model that reads windows their windows in place of features, scaled by the training rows alone. */
export async function withWindows(
  loaded: LoadedStudy,
  name: string,
  rows: PreparedRows,
  job: Job,
): Promise<PreparedRows> {
  const raw = await trainingWindows(loaded, name, job);
  if (!raw) return rows;
  const { train, validation } = rows;
  const isByStep = windowsStage(loaded, name)?.plan.channels.map(({ cut }) => (cut?.growth ?? 1) > 1) ?? [];
  const scaled = { ...raw, scaling: fitWindowScaling(takeWindows(raw, train.origins), isByStep) };
  return {
    ...rows,
    train: { ...train, features: [], sequence: takeWindows(scaled, train.origins) },
    validation: { ...validation, features: [], sequence: takeWindows(scaled, validation.origins) },
  };
}
