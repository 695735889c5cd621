import type { ForwardReturnSettings } from '#shared/schema/labels';
import { TOLERANCE } from '../tolerance';
import { NO_TICK, searchReader, startBarrierSearch } from './barrier-search';
import { type LabelInputs, type Labelling, setMove } from './labels';
import { keptLabels, tradeLabels } from './trade-labels';
import { planTrades } from './trades';

/** The move to the last tick within the horizon: a path with no barriers. */
export function* forwardReturn(settings: ForwardReturnSettings, inputs: LabelInputs): Labelling {
  const { unit, output, threshold } = settings;
  const trades = yield* planTrades(settings, inputs, false);
  const { entry, scale, lastTick, deadline, side } = trades;
  const [upper, lower, statistic] = [Infinity, -Infinity, NaN].map((value) =>
    new Float64Array(side.length).fill(value),
  );
  const search = startBarrierSearch({ entryTick: entry.tick, lastTick, deadline, upper, lower, side }, false);
  yield searchReader(search);

  const labels = { ...tradeLabels(inputs.bars, trades, search), statistic };
  const leftOut = { ...trades.leftOut };
  const kept: number[] = [];
  for (let trade = 0; trade < side.length; trade++) {
    if (search.exits.tick[trade] === NO_TICK) leftOut.noTicks++;
    else if (scale[trade] === 0) leftOut.warmUp++;
    else {
      setMove(labels, trade);
      const move = labels.move[trade];
      const size = unit === 'price' ? 1 : entry.price[trade] * scale[trade];
      const isBeyond = Math.abs(move) > threshold * size + TOLERANCE * Math.abs(entry.price[trade]);
      statistic[trade] = unit === 'price' ? move : labels.netReturn[trade] / scale[trade];
      labels.label[trade] = output === 'number' ? statistic[trade] : isBeyond ? Math.sign(move) : 0;
      kept.push(trade);
    }
  }
  return { labels: keptLabels(labels, kept), leftOut };
}
