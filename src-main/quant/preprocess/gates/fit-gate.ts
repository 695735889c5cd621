import { countText } from '#shared/number-text';
import type { GateSettings } from '#shared/schema/preprocess';
import type { Team } from '../../kernels/team';
import type { FeatureColumns } from '../../models/learner';
import { randomStream } from '../../models/random-stream';
import { rowRange } from '../../row-numbers';
import { fitScaling, placedScaling } from '../scaling';
import { fitDbscan } from './dbscan';
import { fitDissimilarity } from './dissimilarity';
import type { Gate, GateFit, GateRows } from './gate';
import { fitOneClassSvm } from './one-class-svm';
import { rowsOutside } from './space';

export interface GateRequest {
  features: FeatureColumns;
  /** If not, the gate standardises the features for itself. */
  isScaled: boolean;
  seed: number;
  path: string;
}

function fitKind(settings: GateSettings, training: GateRows): GateFit {
  switch (settings.type) {
    case 'dissimilarity':
      return fitDissimilarity(settings, training);
    case 'oneClassSvm':
      return fitOneClassSvm(settings, training);
    case 'dbscan':
      return fitDbscan(settings, training);
  }
}

function dropText(strange: number, isDropped: boolean): string {
  return isDropped
    ? `Strange training rows dropped: ${countText(strange)}.`
    : `It would reject ${countText(strange)} training rows, too many to be outliers, so none is dropped.`;
}

export function fitGate(
  team: Team,
  settings: GateSettings,
  { features, isScaled, seed, path }: GateRequest,
): { gate: Gate; kept: Uint32Array; summary: string } {
  const scaling = fitScaling(team, 'standard', features);
  if (isScaled) scaling.scales.fill(1);
  return team.borrowing(() => {
    const rows = rowRange(0, features[0].length);
    const space = { ...placedScaling(team, scaling), features };
    const fit = fitKind(settings, { team, space, rows, random: randomStream(seed), path });
    const strange = settings.dropOutliers ? fit.strangeRows() : new Uint32Array();
    const isDropped = strange.length < rows.length / 2;
    const kept = isDropped ? rowsOutside(strange, rows.length) : rows;
    const reference = fit.reference(kept);
    return {
      gate: {
        gate: settings.type,
        ...scaling,
        limit: fit.limit,
        reference: { ...reference, cells: reference.cells.slice() },
      },
      kept,
      summary: settings.dropOutliers ? `${fit.summary} ${dropText(strange.length, isDropped)}` : fit.summary,
    };
  });
}
