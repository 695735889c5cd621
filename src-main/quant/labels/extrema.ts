import type { ExtremaSettings } from '#shared/schema/labels';
import { labelByBars } from './label-by-bars';
import type { LabelInputs, Findings } from './labels';

/** 1 where the close is above all others within the window on each side, and −1 where it is below them. */
export function extrema({ window }: ExtremaSettings, inputs: LabelInputs): Findings {
  const { close } = inputs.bars;
  function extremeAt(bar: number): number {
    const sign = Math.sign(close[bar] - close[bar + 1]);
    for (let away = 1; away <= window; away++) {
      if (sign * (close[bar] - close[bar - away]) <= 0 || sign * (close[bar] - close[bar + away]) <= 0)
        return 0;
    }
    return sign;
  }
  return labelByBars(
    {
      behind: window,
      ahead: window,
      judge: (bar) => ({ label: extremeAt(bar), unchanged: 0, statistic: NaN, held: window }),
    },
    inputs,
  );
}
