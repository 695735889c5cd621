import { firstRows } from '../take';
import { type LabelInputs, type Findings, blankLabels, noneLeftOut, setMove } from './labels';

export interface Verdict {
  /** Not finite if there is none. */
  label: number;
  unchanged: number;
  statistic: number;
  /** The bars from the event to the exit. */
  held: number;
}

/** A label that is read off the bars round its event. */
export interface BarLabel {
  /** How many bars it reads on each side. It is known at the close of the last. */
  behind: number;
  ahead: number;
  judge(bar: number): Verdict;
}

export function labelByBars({ behind, ahead, judge }: BarLabel, { bars, events }: LabelInputs): Findings {
  const { close, closeTime } = bars;
  const leftOut = noneLeftOut();
  const labels = blankLabels(events.length);
  let row = 0;
  for (const bar of events) {
    if (bar < behind) leftOut.warmUp++;
    else if (bar + ahead >= close.length) leftOut.pastEnd++;
    else {
      const { label, unchanged, statistic, held } = judge(bar);
      if (!Number.isFinite(label)) {
        leftOut.missing++;
        continue;
      }
      labels.bar[row] = bar;
      labels.exitBar[row] = bar + held;
      labels.time[row] = labels.entryTime[row] = closeTime[bar];
      labels.exitTime[row] = closeTime[bar + held];
      labels.knownTime[row] = closeTime[bar + ahead];
      // Adding 0 turns −0 into 0, so that they are one class.
      labels.label[row] = label + 0;
      labels.unchanged[row] = unchanged;
      labels.statistic[row] = statistic;
      labels.entryPrice[row] = close[bar];
      labels.exitPrice[row] = close[bar + held];
      setMove(labels, row++);
    }
  }
  return { labels: firstRows(labels, row), leftOut };
}
