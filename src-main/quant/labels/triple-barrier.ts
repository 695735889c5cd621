import { OUTCOMES } from '#shared/results/labels';
import type { TripleBarrierSettings } from '#shared/schema/labels';
import { TOLERANCE } from '../tolerance';
import {
  type BarrierSearch,
  LOWER,
  NO_TICK,
  UPPER,
  endsAtLower,
  searchReader,
  startBarrierSearch,
} from './barrier-search';
import {
  FLAGS,
  type LabelInputs,
  type Labelled,
  type Labelling,
  type Labels,
  blankLabels,
  firstLabels,
} from './labels';
import { type Trades, planTrades, setTimes } from './trades';

const [TIMEOUT, PROFIT, STOP] = (['timeout', 'profit', 'stop'] as const).map((name) =>
  OUTCOMES.indexOf(name),
);

/** A search, with the prices at which a long and a short enter. */
interface Dealing extends BarrierSearch {
  trades: Trades;
  buy: Float64Array;
  sell: Float64Array;
}

/** Without a side, the upper barrier is a long's target and the lower a short's, each from its own entry. */
function startDealing(
  { profit, stop, unit }: TripleBarrierSettings,
  trades: Trades,
  onQuotes: boolean,
): Dealing {
  const { entry, side, scale, lastTick, deadline } = trades;
  const [buy, sell] = onQuotes ? [entry.ask, entry.bid] : [entry.price, entry.price];
  const [upper, lower] = [0, 1].map(() => new Float64Array(buy.length));
  const isPrice = unit === 'price';
  for (let trade = 0; trade < buy.length; trade++) {
    const isShort = side[trade] < 0;
    const top = isShort ? sell[trade] : buy[trade];
    const bottom = side[trade] > 0 ? buy[trade] : sell[trade];
    // With no volatility there are no barriers.
    const size = scale[trade] === 0 ? Infinity : scale[trade];
    upper[trade] = top + (isShort ? stop : profit) * (isPrice ? size : top * size);
    lower[trade] = bottom - (isShort ? profit : stop) * (isPrice ? size : bottom * size);
  }
  const paths = { entryTick: entry.tick, lastTick, deadline, upper, lower, side };
  return { ...startBarrierSearch(paths, onQuotes), trades, buy, sell };
}

function madeMoney({ buy, sell, exits }: Dealing, trade: number, side: number, cost: number): boolean {
  const entry = side > 0 ? buy[trade] : sell[trade];
  const gain = side > 0 ? exits.bid[trade] - entry : entry - exits.ask[trade];
  return gain > (cost + TOLERANCE) * Math.abs(entry);
}

function labelOf({ cost, timeout }: TripleBarrierSettings, dealing: Dealing, trade: number): number {
  const side = dealing.paths.side[trade];
  const touched = dealing.exits.touched[trade];
  if (side !== 0) return Number(madeMoney(dealing, trade, side, cost));
  if (touched !== 0) {
    const winner = endsAtLower(touched, side) ? -1 : 1;
    return cost === 0 || madeMoney(dealing, trade, winner, cost) ? winner : 0;
  }
  if (timeout === 'zero') return 0;
  return Number(madeMoney(dealing, trade, 1, cost)) - Number(madeMoney(dealing, trade, -1, cost));
}

function setTrade(labels: Labels, row: number, dealing: Dealing, trade: number, cost: number): void {
  const { paths, exits, trades } = dealing;
  const side = paths.side[trade];
  const touched = exits.touched[trade];
  const isLower = endsAtLower(touched, side);
  const isShort = side === 0 ? isLower || labels.label[row] < 0 : side < 0;
  const entry = isShort ? dealing.sell[trade] : dealing.buy[trade];
  const exit = isShort ? exits.ask[trade] : exits.bid[trade];
  const sign = side < 0 ? -1 : 1;
  labels.entryPrice[row] = entry;
  labels.exitPrice[row] = exit;
  labels.upper[row] = paths.upper[trade];
  labels.lower[row] = paths.lower[trade];
  labels.side[row] = side;
  labels.netReturn[row] = entry > 0 ? sign * (exit / entry - 1 + (isShort ? cost : -cost)) + 0 : NaN;
  labels.move[row] = sign * (exits.price[trade] - trades.entry.price[trade]);
  labels.outcome[row] = touched === 0 ? TIMEOUT : isLower === side < 0 ? PROFIT : STOP;
  labels.flags[row] = touched === (UPPER | LOWER) ? FLAGS.ambiguous : 0;
}

function labelTrades(
  settings: TripleBarrierSettings,
  inputs: LabelInputs,
  dealing: Dealing,
  atMid: Dealing | undefined,
): Labelled {
  const { trades } = dealing;
  const leftOut = { ...trades.leftOut };
  const labels = blankLabels(trades.bar.length);
  const spread = { winners: 0, lost: 0 };
  const needsSign = settings.timeout === 'sign' && !inputs.series;
  let row = 0;
  for (let trade = 0; trade < trades.bar.length; trade++) {
    if (dealing.exits.tick[trade] === NO_TICK) {
      leftOut.noTicks++;
      continue;
    }
    const label = labelOf(settings, dealing, trade);
    if (atMid) {
      const midLabel = (labels.midLabel[row] = labelOf(settings, atMid, trade));
      if (midLabel !== 0) spread.winners++;
      if (midLabel !== 0 && midLabel !== label) spread.lost++;
    }
    if (needsSign && label === 0) {
      leftOut.flat++;
      continue;
    }
    labels.label[row] = label;
    setTimes(labels, row, inputs.bars, dealing, trade);
    setTrade(labels, row++, dealing, trade, settings.cost);
  }
  return { task: 'classification', labels: firstLabels(labels, row), leftOut, ...(atMid && { spread }) };
}

/** The triple barrier and its meta-labels (López de Prado 2018, sections 3.4 and 3.6), followed on the ticks. */
export function* tripleBarrier(settings: TripleBarrierSettings, inputs: LabelInputs): Labelling {
  const onQuotes = inputs.isQuotes && settings.spread;
  const trades = yield* planTrades(settings, inputs, onQuotes);
  const dealing = startDealing(settings, trades, onQuotes);
  const atMid = onQuotes ? startDealing(settings, trades, false) : undefined;
  yield atMid ? searchReader(dealing, atMid) : searchReader(dealing);
  return labelTrades(settings, inputs, dealing, atMid);
}
