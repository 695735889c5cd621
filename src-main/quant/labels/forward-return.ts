import type { ForwardReturnSettings } from '#shared/schema/labels';
import { TOLERANCE } from '../tolerance';
import { NO_TICK, searchReader, startBarrierSearch } from './barrier-search';
import { type LabelInputs, type Labelling, blankLabels, firstLabels, setMove } from './labels';
import { planTrades, setTimes } from './trades';

/** The move to the last tick within the horizon: a path with no barriers. */
export function* forwardReturn(settings: ForwardReturnSettings, inputs: LabelInputs): Labelling {
  const { unit, output, threshold } = settings;
  const trades = yield* planTrades(settings, inputs, false);
  const leftOut = { ...trades.leftOut };
  const labels = blankLabels(trades.bar.length);
  const { upper, lower } = labels;
  const search = startBarrierSearch({ ...trades, entryTick: trades.entry.tick, upper, lower }, false);
  yield searchReader(search);

  const { exits } = search;
  let row = 0;
  for (let trade = 0; trade < trades.bar.length; trade++) {
    if (exits.tick[trade] === NO_TICK) leftOut.noTicks++;
    else if (trades.scale[trade] === 0) leftOut.warmUp++;
    else {
      const entry = trades.entry.price[trade];
      setTimes(labels, row, inputs.bars, { trades, exits }, trade);
      setMove(labels, row, entry, exits.price[trade]);
      const move = labels.move[row];
      const size = unit === 'price' ? 1 : entry * trades.scale[trade];
      const direction = Math.abs(move) > threshold * size + TOLERANCE * Math.abs(entry) ? Math.sign(move) : 0;
      labels.statistic[row] = unit === 'price' ? move : labels.netReturn[row] / trades.scale[trade];
      labels.label[row] = output === 'number' ? labels.statistic[row] : direction;
      row++;
    }
  }
  return {
    task: output === 'number' ? 'regression' : 'classification',
    labels: firstLabels(labels, row),
    leftOut,
  };
}
