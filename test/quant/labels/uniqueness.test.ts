import fc from 'fast-check';
import { expect, test } from 'vitest';
import { uniqueness } from '#quant/labels/uniqueness';

const weightsOf = (spans) => [
  ...uniqueness(
    Uint32Array.from(spans, ([bar]) => bar),
    Uint32Array.from(spans, ([, exit]) => exit),
  ),
];

test('a label that starts where another ends shares nothing with it', () => {
  expect(
    weightsOf([
      [0, 2],
      [2, 4],
      [3, 4],
    ]),
  ).toEqual([1, 0.75, 0.5]);
});

test('no labels have no weights', () => {
  expect(weightsOf([])).toEqual([]);
});

test('uniqueness is the mean share of the bars that a label spans', () => {
  const spans = fc.array(
    fc.tuple(fc.nat(100), fc.integer({ min: 1, max: 30 })).map(([bar, length]) => [bar, bar + length]),
    { size: 'medium' },
  );
  fc.assert(
    fc.property(spans, (labels) => {
      const weights = weightsOf(labels);
      labels.forEach(([bar, exit], label) => {
        let shares = 0;
        for (let at = bar + 1; at <= exit; at++)
          shares += 1 / labels.filter(([from, to]) => from < at && at <= to).length;
        expect(weights[label]).toBeCloseTo(shares / (exit - bar), 10);
      });
    }),
  );
});
