import { firstAtLeast } from '#quant/first-at-least';
import type { StudyDocument } from '#shared/contract';
import type { EventKey, LabelEdit } from '#shared/schema/manual-labels';
import type { Workspace } from '#workspace/workspace';
import { labelsFileOf, readEdits } from './labels-file';

/** A study's manual labels as they were when it was loaded, or why they cannot be read. */
export type ManualLabels = { edits: LabelEdit[] } | { failure: unknown };

export const NO_MANUAL_LABELS: ManualLabels = { edits: [] };

/** A damaged file stops only what needs the labels, so its failure is kept until then. */
export async function loadManualLabels(workspace: Workspace, document: StudyDocument): Promise<ManualLabels> {
  const path = labelsFileOf(workspace, document);
  if (!path) return NO_MANUAL_LABELS;
  return readEdits(path).then(
    (edits) => ({ edits }),
    (failure: unknown) => ({ failure }),
  );
}

export function editsOf(manual: ManualLabels): LabelEdit[] {
  if ('failure' in manual) throw manual.failure;
  return manual.edits;
}

export function barOfKey(closeTime: Float64Array, { time, ordinal }: EventKey): number | undefined {
  const bar = firstAtLeast(closeTime, time) + ordinal;
  return closeTime[bar] === time ? bar : undefined;
}

export function keyOfBar(closeTime: Float64Array, instrument: string, bar: number): EventKey {
  const time = closeTime[bar];
  return { instrument, time, ordinal: bar - firstAtLeast(closeTime, time) };
}
