import { mean, range, sum } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sequentialBootstrap } from '#quant/labels/sequential-bootstrap';
import { concurrency } from '#quant/labels/uniqueness';
import { trainingWeights, weighLabels } from '#quant/labels/weights';
import { randomStream } from '#quant/models/random-stream';
import { weightsSchema } from '#shared/schema/weights';
import { randomTicks } from '../../support/ticks';

const close = Float64Array.from(randomTicks(1, 200).price);

function labelsOf(spans) {
  return {
    bar: Uint32Array.from(spans, ([bar]) => bar),
    exitBar: Uint32Array.from(spans, ([, exit]) => exit),
    exitPrice: Float64Array.from(spans, ([, exit]) => close[exit] + 0.005),
    label: Float64Array.from(spans, ([bar]) => bar % 3),
  };
}

const anySpans = fc
  .uniqueArray(fc.tuple(fc.nat(150), fc.integer({ min: 1, max: 40 })), {
    selector: ([bar]) => bar,
    minLength: 2,
  })
  .map((pairs) => pairs.map(([bar, held]) => [bar, bar + held]).sort(([a], [b]) => a - b));
const spanning = (spans, at) => spans.filter(([bar, exit]) => bar < at && at <= exit).length;
const weigh = (settings, spans, task = 'classification') => [
  ...weighLabels(weightsSchema.parse(settings), labelsOf(spans), { close }, task, 1).weight,
];
const near = (values) => values.map((value) => expect.closeTo(value, 7));

test('concurrency and return attribution equal plain loops', () => {
  fc.assert(
    fc.property(anySpans, (spans) => {
      const { bar, exitBar, exitPrice } = labelsOf(spans);
      expect([...concurrency(bar, exitBar)]).toEqual(
        range(Math.max(...exitBar) + 1).map((at) => spanning(spans, at)),
      );
      const shares = spans.map(([first, exit], row) =>
        Math.abs(
          sum(
            range(first + 1, exit + 1),
            (at) =>
              Math.log((at === exit ? exitPrice[row] : close[at]) / close[at - 1]) / spanning(spans, at),
          ),
        ),
      );
      expect(weigh({ type: 'returnAttribution' }, spans)).toEqual(
        near(shares.map((share) => share / mean(shares))),
      );
    }),
  );
});

test('decay falls in a line with age', () => {
  const apart = range(4).map((bar) => [bar, bar + 1]);
  expect(weigh({ decay: 0.8 }, apart)).toEqual(near([0.4, 0.6, 0.8, 1]));
});

test('class balance gives each class the same total, and leaves a regression alone', () => {
  const spans = [0, 1, 3, 6].map((bar) => [bar, bar + 1]);
  expect(weigh({ classBalance: true }, spans)).toEqual(near([2 / 3, 2, 2 / 3, 2 / 3]));
  expect(weigh({ classBalance: true }, spans, 'regression')).toEqual([1, 1, 1, 1]);
});

test('labels that are known at once do not overlap', () => {
  expect(
    weigh(
      {},
      range(3).map((bar) => [bar, bar]),
    ),
  ).toEqual([1, 1, 1]);
});

test('training weights have a mean of 1, and owe nothing to other rows or to prices after the exits', () => {
  const anySettings = fc.record({
    type: fc.constantFrom('uniqueness', 'returnAttribution', 'sequentialBootstrap', 'equal'),
    decay: fc.constantFrom(0, 0.5, 1),
    classBalance: fc.boolean(),
  });
  fc.assert(
    fc.property(anySpans, anySettings, (spans, settings) => {
      const rows = Uint32Array.from(range(0, spans.length, 2));
      const own = [...rows].map((row) => spans[row]);
      const seen = close.map((price, at) =>
        own.some(([bar, exit]) => bar <= at && at < exit) ? price : NaN,
      );
      const weights = trainingWeights(settings, labelsOf(spans), rows, { close }, 'classification', 7);
      const alone = trainingWeights(
        settings,
        labelsOf(own),
        Uint32Array.from(own.keys()),
        { close: seen },
        'classification',
        7,
      );
      expect(alone).toEqual(weights);
      expect(mean(weights)).toBeCloseTo(1, 12);
    }),
  );
});

describe('the sequential bootstrap', () => {
  test.each([1, 50])(
    'gives each set of draws its chance by the definition, on spans %i times as long',
    (times) => {
      const spans = [
        [0, 14],
        [2, 12],
        [13, 24],
      ].map((span) => span.map((bar) => bar * times));
      const chances = {};
      (function draw(drawn, chance) {
        const key = range(3)
          .map((row) => drawn.filter((span) => span === spans[row]).length)
          .join();
        if (drawn.length === 3) return void (chances[key] = (chances[key] ?? 0) + chance);
        const unique = spans.map(([bar, exit]) =>
          mean(range(bar + 1, exit + 1), (at) => 1 / (1 + spanning(drawn, at))),
        );
        spans.forEach((span, row) => draw([...drawn, span], (chance * unique[row]) / sum(unique)));
      })([], 1);

      const { bar, exitBar } = labelsOf(spans);
      const random = randomStream(1);
      const samples = range(20_000).map(() => sequentialBootstrap(bar, exitBar, random).join());
      for (const [key, chance] of Object.entries(chances)) {
        const share = samples.filter((sample) => sample === key).length / samples.length;
        expect(Math.abs(share - chance)).toBeLessThan(4 * Math.sqrt(chance / samples.length));
      }
    },
  );

  test('needs only a few trials a draw, however many labels overlap', () => {
    const bar = Uint32Array.from(range(20_000));
    const random = randomStream(1);
    let numbers = 0;
    sequentialBootstrap(
      bar,
      bar.map((first) => first + 5000),
      () => (numbers++, random()),
    );
    expect(numbers).toBeLessThan(10 * bar.length);
  });

  test('draws 30,000 events on a million bars, where a table of bars by events would take 30 GB', () => {
    const bar = Uint32Array.from(range(30_000), (event) => 33 * event);
    const before = process.memoryUsage().arrayBuffers;
    const draws = sequentialBootstrap(
      bar,
      bar.map((first) => first + 2000),
      randomStream(1),
    );
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(20e6);
    expect(sum(draws)).toBe(30_000);
  });
});
