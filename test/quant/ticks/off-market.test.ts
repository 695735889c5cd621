import { randomCauchy, randomLcg, randomNormal } from 'd3-random';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advanceOffMarket, startOffMarket } from '#quant/ticks/off-market';
import { hasIsolatedSpikes } from '#quant/ticks/off-market-evidence';

/** The positions set aside. The state goes through JSON at every cut. */
function setAside(prices, cuts = [], flags = []) {
  const edges = [0, ...cuts, prices.length].sort((one, other) => one - other);
  let state = startOffMarket();
  return edges.slice(1).flatMap((to, chunk) => {
    const from = edges[chunk];
    const price = Float64Array.from(prices.slice(from, to));
    state = JSON.parse(JSON.stringify(state));
    const flagged = Uint8Array.from(price, (_, tick) => flags[from + tick] ?? 0);
    return advanceOffMarket(state, { price, flagged }).map((tick) => from + tick);
  });
}

const bouncing = (level, count, step = 0.01) =>
  Array.from({ length: count }, (_, tick) => level + (tick % 2) * step);

function walk(count, step) {
  let price = 100;
  return Array.from({ length: count }, () => (price += step()));
}

describe('the filter', () => {
  const feeds = fc
    .array(
      fc.record({
        level: fc.constantFrom(100, 100, 100, 101, 95, -3),
        length: fc.integer({ min: 1, max: 30 }),
      }),
      { minLength: 3 },
    )
    .map((runs) => runs.flatMap(({ level, length }) => bouncing(level, length)));

  test('any cut into chunks sets aside the same prints', () => {
    fc.assert(
      fc.property(feeds, fc.array(fc.nat()), fc.array(fc.nat(1)), (prices, cuts, flags) => {
        expect(
          setAside(
            prices,
            cuts.map((cut) => cut % prices.length),
            flags,
          ),
        ).toEqual(setAside(prices, [], flags));
      }),
    );
  });

  test('cutting the feed short changes nothing earlier', () => {
    fc.assert(
      fc.property(feeds, fc.nat(), (prices, cut) => {
        const end = cut % prices.length;
        expect(setAside(prices.slice(0, end))).toEqual(setAside(prices).filter((tick) => tick < end));
      }),
    );
  });

  test('sets aside a lone print and a burst of three, and nothing after them', () => {
    expect(
      setAside([...bouncing(100, 50), 101, ...bouncing(100, 9), 99, 99, 99, ...bouncing(100, 50)]),
    ).toEqual([50, 60, 61, 62]);
  });

  test('takes up a gap that holds at its fifth trade', () => {
    expect(setAside([...bouncing(100, 50), ...bouncing(101, 50)])).toEqual([50, 51, 52, 53]);
  });

  test("keeps a penny stock's bounce of 2%, a price that crosses zero, and a volatile walk", () => {
    expect(setAside(bouncing(0.5, 200))).toEqual([]);
    expect(setAside(Array.from({ length: 200 }, (_, tick) => 1 - tick / 100))).toEqual([]);
    expect(setAside(walk(50_000, randomNormal.source(randomLcg(1))(0, 0.2)))).toEqual([]);
  });
});

describe('the evidence for turning it on', () => {
  test('one print that is undone at once is enough', () => {
    expect(hasIsolatedSpikes(Float64Array.from([...bouncing(100, 50), 101, ...bouncing(100, 50)]))).toBe(
      true,
    );
  });

  test.each([100, 2000, 50_000])('walks of %i Cauchy steps give none', (count) => {
    const step = randomCauchy.source(randomLcg(count))(0, 0.01);
    const verdicts = Array.from({ length: 20 }, () =>
      hasIsolatedSpikes(Float64Array.from(walk(count, step))),
    );
    expect(verdicts).not.toContain(true);
  });
});
