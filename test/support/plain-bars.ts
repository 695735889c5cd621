import { DAY } from '#shared/time';

// Bars by the plainest loops, for the fast code to be held to.

export function barOf({ time, price, size }, from, to) {
  const prices = price.slice(from, to);
  const sizes = size.slice(from, to);
  return {
    openTime: time[from],
    closeTime: time[to - 1],
    open: prices[0],
    high: Math.max(...prices),
    low: Math.min(...prices),
    close: prices.at(-1),
    volume: sizes.reduce((sum, amount) => sum + amount),
    value: sizes.reduce((sum, amount, tick) => sum + amount * prices[tick], 0),
    ticks: to - from,
    lastTick: to - 1,
  };
}

export function plainTimeBars(ticks, interval) {
  const cells = ticks.time.map((time) => time - (time % interval));
  const bars = [];
  for (let from = 0, tick = 1; tick < cells.length; tick++) {
    if (cells[tick] === cells[from]) continue;
    bars.push({ ...barOf(ticks, from, tick), openTime: cells[from], closeTime: cells[from] + interval });
    from = tick;
  }
  return bars;
}

function amounts({ price, size }, type) {
  return size.map((amount, tick) => ({ tick: 1, volume: amount, dollar: amount * price[tick] })[type]);
}

/** `thresholdAt` gives each tick's threshold, or undefined while there is none. */
export function plainThresholdBars(ticks, type, thresholdAt, carry = false) {
  const bars = [];
  let [from, sum] = [0, 0];
  amounts(ticks, type).forEach((amount, tick) => {
    const threshold = thresholdAt(tick);
    sum += amount;
    if (threshold === undefined) [from, sum] = [tick + 1, 0];
    else if (sum >= threshold * (1 - 1e-9)) {
      bars.push(barOf(ticks, from, tick + 1));
      from = tick + 1;
      if (!carry) sum = 0;
      while (sum >= threshold * (1 - 1e-9)) sum -= threshold;
    }
  });
  return bars;
}

export const FLOW_TYPES = ['Imbalance', 'Run'].flatMap((rule) =>
  ['tick', 'volume', 'dollar'].map((measure) => measure + rule),
);

export function plainSides({ price, side }) {
  let rule = 0;
  return price.map((now, tick) => {
    if (tick > 0 && now !== price[tick - 1]) rule = now > price[tick - 1] ? 1 : -1;
    return side?.[tick] || rule;
  });
}

/** `thresholdOf` is given the bars so far, each with what was bought and sold in it. */
export function plainFlowBars(ticks, type, thresholdOf, { minTicks = 1, maxTicks = Infinity } = {}) {
  const sides = plainSides(ticks);
  const bars = [];
  let [from, bought, sold, threshold] = [0, 0, 0, thresholdOf(bars)];
  amounts(ticks, type.replace(/Imbalance|Run/, '')).forEach((amount, tick) => {
    if (sides[tick] > 0) bought += amount;
    if (sides[tick] < 0) sold += amount;
    const length = tick + 1 - from;
    const reached =
      (type.endsWith('Run') ? Math.max(bought, sold) : Math.abs(bought - sold)) >= threshold * (1 - 1e-9);
    if (length < (reached ? minTicks : maxTicks)) return;
    const bounded = Number(!reached || (minTicks > 1 && length === minTicks));
    bars.push({ ...barOf(ticks, from, tick + 1), bought, sold, threshold, bounded });
    [from, bought, sold, threshold] = [tick + 1, 0, 0, thresholdOf(bars)];
  });
  return bars;
}

/** For ticks that start at midnight and leave no day empty. */
export function plainDailyThresholds(ticks, type, perDay, lookbackDays) {
  const days = new Map();
  amounts(ticks, type).forEach((amount, tick) => {
    const time = ticks.time[tick];
    const day = days.get(Math.floor(time / DAY)) ?? { first: time, total: 0 };
    days.set(Math.floor(time / DAY), { ...day, total: day.total + amount, span: time - day.first });
  });
  const thresholds = new Map();
  for (const today of days.keys()) {
    const earlier = [...days].filter(([date]) => date < today);
    const spans = earlier.map(([, { span }]) => span).sort((a, b) => a - b);
    const usual = spans[Math.floor(0.75 * spans.length)];
    const full = earlier.filter(([, { span }]) => span >= usual / 2);
    const recent = full.filter(([date]) => date >= today - lookbackDays);
    const used = recent.length > 0 ? recent : full.slice(-1);
    if (used.length > 0)
      thresholds.set(today, used.reduce((sum, [, { total }]) => sum + total, 0) / used.length / perDay);
  }
  return (tick) => thresholds.get(Math.floor(ticks.time[tick] / DAY));
}
