import { mean } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowRange } from '#quant/row-numbers';
import { baselineKind, baselineOutputs } from '#quant/validation/baseline';
import { targetScale } from '#quant/validation/target-scale';

test("a target's scale comes from the last labels that were known before its row, and no others", () => {
  const row = fc.record({ step: fc.nat(2), span: fc.nat(6), label: fc.integer({ min: -50, max: 50 }) });
  fc.assert(
    fc.property(fc.array(row, { minLength: 30, maxLength: 60 }), (drawn) => {
      let now = 0;
      const rows = drawn.map(({ step, span, label }) => ({
        time: (now += step),
        knownTime: now + span,
        label,
      }));
      const columnOf = (name) => Float64Array.from(rows, (own) => own[name]);
      const scale = targetScale(
        { time: columnOf('time'), knownTime: columnOf('knownTime'), label: columnOf('label') },
        5,
      );
      rows.forEach(({ time }, place) => {
        const known = rows
          .filter(({ knownTime }) => knownTime < time)
          .sort((a, b) => a.knownTime - b.knownTime);
        const last = known.slice(-5).map(({ label }) => label);
        const variance = mean(last, (label) => (label - mean(last)) ** 2);
        expect([scale.centre[place], scale.deviation[place] ** 2]).toEqual(
          last.length < 5 ? [NaN, NaN] : [expect.closeTo(mean(last), 9), expect.closeTo(variance, 7)],
        );
      });
    }),
  );
});

test.each([
  ['a level that drifts', [1, 2, 3, 4, 5, 6], [0, 1, 2, 3, 4, 5], 'noChange'],
  ['returns', [0.1, -0.1, 0.2, -0.2, 0.3, -0.2], [0, 0, 0, 0, 0, 0], 'noChange'],
  ['noise about a level', [9, 11, 9, 11, 9, 11], [11, 9, 11, 9, 11, 9], 'mean'],
  ['a number with no present value', [1, 2, 3, 4, 5, 6], Array(6).fill(NaN), 'mean'],
])('the baseline of %s', (_, label, unchanged, kind) => {
  const labels = { label: Float64Array.from(label), unchanged: Float64Array.from(unchanged) };
  expect(baselineKind(labels, rowRange(0, 6), [])).toBe(kind);
});

test('a row with no earlier value to keep gets the mean of the training labels alone', () => {
  const labels = { label: Float64Array.of(1, 2, 6, 50, 60), unchanged: Float64Array.of(NaN, 1, 2, NaN, 50) };
  expect([...baselineOutputs('noChange', labels, rowRange(0, 3), rowRange(3, 5), [])]).toEqual([3, 50]);
});
