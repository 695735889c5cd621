import { randomExponential, randomNormal, randomPareto } from 'd3-random';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Simulation } from '#shared/schema/instrument';
import { DAY, MILLISECOND } from '#shared/time';
import type { TickSegment } from '../ticks/segment';

export type SimulatedTrades = Pick<TickSegment, 'time' | 'price' | 'size' | 'side'>;

const START = Date.UTC(2024, 0, 1) * MILLISECOND;
const FIRST_PRICE = 20_000;
const DAILY_VOLATILITY = 0.015;
const LEAST_TRADES_A_DAY = 5000;
/** Larger samples trade faster instead of lasting longer. */
const MOST_DAYS = 730;
const REPEATED_TIME_SHARE = 0.25;
const BUSIEST_TIME = 15 / 24;
const REGIME = { days: 3, deviation: 0.3 };
const TREND_DAYS = 0.1;
/** At signal 1, a trend of one deviation adds a drift of this many deviations over the trend's own length. */
const TREND_DRIFT = 0.8;
const BATCH = 65_536;

/** An autoregressive series of variance 1, which forgets its shocks over `memory` steps. */
function slowSeries(memory: number): (shock: number) => number {
  const keep = 1 - 1 / memory;
  const gain = Math.sqrt(1 - keep * keep);
  let level = 0;
  return (shock) => (level = keep * level + gain * shock);
}

/**
 * A market that never closes, with clustered volatility, a daily rhythm, heavy-tailed sizes and repeated times.
 * The planted signal is momentum: prices drift a little the way they went over the last two hours or so.
 * Without it the price is a martingale, so nothing can predict its direction.
 */
export function* simulateTrades({ rows, seed, signal }: Simulation): Generator<SimulatedTrades> {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds start with nearly the same numbers until the generator has mixed.
  generator.jump();
  const uniform = (): number => uniformFloat64(generator);
  const normal = randomNormal.source(uniform)();
  const wait = randomExponential.source(uniform)(1 - REPEATED_TIME_SHARE);
  const heavyTail = randomPareto.source(uniform)(1.7);

  const tradesADay = Math.max(LEAST_TRADES_A_DAY, rows / MOST_DAYS);
  const regimeAfter = slowSeries(REGIME.days * tradesADay);
  const trendAfter = slowSeries(TREND_DAYS * tradesADay);
  const drift = (signal * TREND_DRIFT) / Math.sqrt(TREND_DAYS * tradesADay);
  let days = 0;
  let price = FIRST_PRICE;
  let trend = 0;

  for (let done = 0; done < rows; done += BATCH) {
    const count = Math.min(BATCH, rows - done);
    const trades = {
      time: new Float64Array(count),
      price: new Float64Array(count),
      size: new Float64Array(count),
      side: new Int8Array(count),
    };
    for (let trade = 0; trade < count; trade++) {
      const regime = Math.exp(REGIME.deviation * regimeAfter(normal()));
      const rhythm = 1 + 0.6 * Math.cos(2 * Math.PI * (days - BUSIEST_TIME));
      if (uniform() >= REPEATED_TIME_SHARE) days += wait() / (tradesADay * regime * rhythm);
      const shock = normal();
      price *= 1 + ((DAILY_VOLATILITY * regime) / Math.sqrt(tradesADay)) * (shock + drift * trend);
      trend = trendAfter(shock);

      trades.time[trade] = START + Math.floor((days * DAY) / MILLISECOND) * MILLISECOND;
      trades.price[trade] = Math.round(price * 100) / 100;
      trades.size[trade] = Math.ceil(50 * (heavyTail() - 1) + Number.EPSILON) / 1000;
      trades.side[trade] = shock + normal() > 0 ? 1 : -1;
    }
    yield trades;
  }
}
