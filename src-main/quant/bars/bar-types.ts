import type { BarSettings } from '#shared/schema/bars';
import type { BarRule } from './bar-rule';
import { thresholdBars } from './threshold-bars';
import { timeBars } from './time-bars';

const BAR_TYPES: { [Type in BarSettings['type']]: BarRule<BarSettings & { type: Type }, unknown> } = {
  time: timeBars,
  tick: thresholdBars,
  volume: thresholdBars,
  dollar: thresholdBars,
};

export function barRule(settings: BarSettings): BarRule<BarSettings, unknown> {
  return BAR_TYPES[settings.type];
}
