import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { LabelSettings } from '#shared/schema/labels';
import type { Dataset } from '../stages/dataset-stage';
import type { LabelsResult } from '../stages/labels-stage';

export const LEAST_ROWS = 20;

/** The setting that says how far ahead each type of label reads. */
const REACHES: Record<LabelSettings['type'], string> = {
  tripleBarrier: 'horizon',
  forwardReturn: 'horizon',
  forwardMean: 'horizon',
  extrema: 'window',
  trendScan: 'maxWindow',
  formula: 'formula',
};

/** Names the step that lost the most rows. */
export function tooFewRows(
  { summary }: Dataset,
  { events, leftOut }: LabelsResult,
  type: LabelSettings['type'],
): InputError {
  const reach = `labels.${REACHES[type]}`;
  const { warmUp, ended, missing } = summary.dropped;
  const losses: [number, string, string][] = [
    [
      LEAST_ROWS - events,
      `there are only ${events} events. Use more data, smaller bars or more events, as by a lower events.threshold for CUSUM`,
      'events',
    ],
    [
      leftOut.pastEnd,
      `the horizon of ${countText(leftOut.pastEnd)} events passes the end of the data. Shorten ${type === 'formula' ? 'the lead in ' : ''}${reach}`,
      reach,
    ],
    [
      leftOut.noTicks,
      `${countText(leftOut.noTicks)} events have no tick within their horizon. Lengthen labels.horizon`,
      'labels.horizon',
    ],
    [
      leftOut.flat,
      `the price stayed flat after ${countText(leftOut.flat)} events. Lengthen labels.horizon`,
      'labels.horizon',
    ],
    [
      leftOut.noSide,
      `${countText(leftOut.noSide)} events have a side of 0, or none. Check labels.side`,
      'labels.side',
    ],
    [
      leftOut.missing,
      `the label's formula has no value at ${countText(leftOut.missing)} events. Check it`,
      'labels',
    ],
    [
      leftOut.warmUp + warmUp,
      `${countText(leftOut.warmUp + warmUp)} events fall in the warm-up. Use more data, smaller bars or shorter periods`,
      'bars',
    ],
    [
      ended,
      `${countText(ended)} events come after the end of another instrument's data. Add its later files`,
      'instruments',
    ],
    [
      missing,
      `${countText(missing)} labels lack a feature's value, as after a division by 0. Check the formulas`,
      'features.formulas',
    ],
  ];
  const [, cause, setting] = losses.reduce((worst, loss) => (loss[0] > worst[0] ? loss : worst));
  return new InputError(
    `Training needs at least ${LEAST_ROWS} rows, and there are ${summary.rows}: ${cause}.`,
    setting,
  );
}
