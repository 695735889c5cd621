import { expect, test } from 'vitest';
import { cusum, cusumSums } from '#quant/events/cusum';
import { advanceVolatility, startVolatility } from '#quant/events/volatility';
import { randomTicks } from '../../support/ticks';

test.each([
  ['price', 0.305],
  ['return', 3e-4],
  ['volatility', 3],
])('the sums in %s units follow the recurrence, and pass the threshold at each event', (unit, size) => {
  const close = Float64Array.from(randomTicks(3, 5000).price);
  const settings = { type: 'cusum', unit, threshold: size };
  const sums = cusumSums(settings, close);
  const volatility = advanceVolatility(startVolatility(), close);
  const first = unit === 'volatility' ? 21 : 1;
  const events = [];
  let [up, down, worst] = [0, 0, 0];
  for (let bar = first; bar < close.length; bar++) {
    const step = unit === 'price' ? close[bar] - close[bar - 1] : Math.log(close[bar] / close[bar - 1]);
    const threshold = unit === 'volatility' ? size * volatility[bar - 1] : size;
    [up, down] = [Math.max(0, up + step), Math.min(0, down + step)];
    const errors = [sums.up[bar] - up, sums.down[bar] - down, sums.threshold[bar] - threshold];
    worst = Math.max(worst, ...errors.map(Math.abs));
    if (down < -threshold || up > threshold) events.push(bar);
    if (down < -threshold) down = 0;
    else if (up > threshold) up = 0;
  }
  expect(worst).toBeLessThan(1e-11);
  expect(sums.up[first - 1]).toBeNaN();
  expect(events.length).toBeGreaterThan(10);
  expect([...cusum.advance(cusum.start(settings), { close })]).toEqual(events);
});
