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
import { FLAGS, type LabelInputs, type Findings, type Labelling, type Labels } from './labels';
import { keptLabels, tradeLabels } from './trade-labels';
import { type Trades, planTrades } from './trades';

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
  return Object.assign(startBarrierSearch(paths, onQuotes), { trades, buy, sell });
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

function setTrade(labels: Labels, dealing: Dealing, trade: number, cost: number): void {
  const { exits, trades } = dealing;
  const side = trades.side[trade];
  const touched = exits.touched[trade];
  const isLower = endsAtLower(touched, side);
  const isShort = side === 0 ? isLower || labels.label[trade] < 0 : side < 0;
  const entry = isShort ? dealing.sell[trade] : dealing.buy[trade];
  const exit = isShort ? exits.ask[trade] : exits.bid[trade];
  const sign = side < 0 ? -1 : 1;
  if (dealing.onQuotes) {
    labels.entryPrice[trade] = entry;
    labels.exitPrice[trade] = exit;
  }
  labels.netReturn[trade] = entry > 0 ? sign * (exit / entry - 1 + (isShort ? cost : -cost)) + 0 : NaN;
  labels.move[trade] = sign * (exits.price[trade] - trades.entry.price[trade]);
  const isGain = side < 0 ? isLower : !isLower;
  labels.outcome[trade] = touched === 0 ? TIMEOUT : isGain ? PROFIT : STOP;
  labels.flags[trade] = touched === (UPPER | LOWER) ? FLAGS.ambiguous : 0;
}

function labelTrades(
  settings: TripleBarrierSettings,
  inputs: LabelInputs,
  dealing: Dealing,
  atMid: Dealing | undefined,
): Findings {
  const { trades } = dealing;
  const count = trades.bar.length;
  const leftOut = { ...trades.leftOut };
  const labels = tradeLabels(inputs.bars, trades, dealing);
  if (atMid)
    for (const name of ['entryPrice', 'exitPrice', 'midLabel'] as const)
      labels[name] = new Float64Array(count);
  const spread = { winners: 0, lost: 0 };
  const needsSign = settings.timeout === 'sign' && !inputs.series;
  const kept = new Uint32Array(count);
  let rows = 0;
  for (let trade = 0; trade < count; trade++) {
    if (dealing.exits.tick[trade] === NO_TICK) {
      leftOut.noTicks++;
      continue;
    }
    const label = (labels.label[trade] = labelOf(settings, dealing, trade));
    setTrade(labels, dealing, trade, settings.cost);
    if (atMid) {
      const midLabel = (labels.midLabel[trade] = labelOf(settings, atMid, trade));
      if (midLabel !== 0) spread.winners++;
      if (midLabel !== 0 && midLabel !== label) spread.lost++;
    }
    if (needsSign && label === 0) leftOut.flat++;
    else kept[rows++] = trade;
  }
  return {
    labels: keptLabels(labels, kept.subarray(0, rows)),
    leftOut,
    ...(atMid && { spread }),
  };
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
