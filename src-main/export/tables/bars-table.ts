import type { Bars } from '#quant/bars/bars';
import { type Table, column } from '#workspace/table';

export function barsTable(bars: Bars): Table {
  const numbers = new Uint32Array(bars.close.length).map((_, bar) => bar);
  return [
    column('bar', 'integer', numbers, "The bar's number, from 0."),
    column('open_time', 'time', bars.openTime, 'Its first tick, or the start of its interval.'),
    column(
      'close_time',
      'time',
      bars.closeTime,
      'When it became known: its last tick, or the end of its interval.',
    ),
    column('open', 'number', bars.open, 'The first price.'),
    column('high', 'number', bars.high, 'The highest price.'),
    column('low', 'number', bars.low, 'The lowest price.'),
    column('close', 'number', bars.close, 'The last price.'),
    column('volume', 'number', bars.volume, 'The sum of sizes.'),
    column('value', 'number', bars.value, 'The sum of price × size × the contract multiplier.'),
    column('ticks', 'integer', bars.ticks, 'The number of ticks.'),
    column('vwap', 'number', bars.vwap, 'The mean price, weighted by size.'),
  ];
}
