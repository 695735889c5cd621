import { randomLcg, randomNormal } from 'd3-random';
import { expect, test } from 'vitest';
import { predictedClasses } from '#quant/statistics/classification';
import { evaluate } from '#quant/statistics/evaluate';
import reference from '../../reference/metrics.json';
import { heldOut } from './held-out';

const { classification: cases, regression } = reference;

function evaluated({ classes, trainShares, truth, probabilities }, changes = {}) {
  return evaluate({
    ...heldOut(truth.length, 1),
    classes,
    baseline: Float64Array.from(truth.flatMap(() => trainShares)),
    truth: Float64Array.from(truth),
    outputs: Float64Array.from(probabilities),
    move: Float64Array.from(truth, (index) => classes[index]),
    ...changes,
  });
}

function ofNumbers(truth, predicted, horizon = 1) {
  return evaluate({
    ...heldOut(truth.length, horizon),
    classes: [],
    truth: Float64Array.from(truth),
    outputs: Float64Array.from(predicted),
    baseline: new Float64Array(truth.length),
    move: null,
  });
}

const closeTo = (scores) =>
  Object.fromEntries(Object.entries(scores).map(([name, score]) => [name, expect.closeTo(score, 12)]));

test.each(cases)('scores agree with scikit-learn where the training shares are $trainShares', (expected) => {
  const { metrics, baseline, confusion, gains, perClass } = evaluated(expected);
  expect(metrics).toEqual(closeTo(expected.metrics));
  expect(baseline).toEqual(closeTo(expected.baseline));
  expect(confusion).toEqual(expected.confusion);
  expect(perClass).toMatchObject(
    expected.perClass.map(({ curve, ...scores }) => ({ ...closeTo(scores), curve: curve.map(closeTo) })),
  );
  expect(gains.accuracy.estimate).toBeCloseTo(expected.metrics.accuracy - expected.baseline.accuracy, 12);
  expect(gains.logLoss.estimate).toBeCloseTo(expected.baseline.logLoss - expected.metrics.logLoss, 12);
});

test('one row has no AUC, no intervals and no edge, and its result survives JSON', () => {
  const result = evaluated({
    classes: [-1, 1],
    trainShares: [0.5, 0.5],
    truth: [0],
    probabilities: [0.9, 0.1],
  });
  expect(result).toMatchObject({ metrics: { accuracy: 1, auc: null }, gains: null, verdict: 'no edge' });
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
});

test('a model that repeats the baseline gains exactly nothing', () => {
  const { gains, verdict } = evaluated({
    ...cases[0],
    probabilities: cases[0].truth.flatMap(() => [0.6, 0.4]),
  });
  expect(Object.values(gains)).toEqual(Array(3).fill({ estimate: 0, low: 0, high: 0 }));
  expect(verdict).toBe('no edge');
});

test('a tie goes to the lowest class', () => {
  expect(predictedClasses(Float64Array.of(0.2, 0.4, 0.4, 0.1, 0.2, 0.7), 3)).toEqual(Uint8Array.of(1, 2));
});

test.each([0.6, -0.3])('direction is the correlation of lean and move, here %d', (correlation) => {
  const normal = randomNormal.source(randomLcg(0.5))();
  const leans = Float64Array.from({ length: 20_000 }, () => normal());
  const { gains } = evaluate({
    ...heldOut(leans.length, 0),
    classes: [-1, 1],
    baseline: new Float64Array(2 * leans.length).fill(0.5),
    truth: new Float64Array(leans.length),
    outputs: Float64Array.from([...leans].flatMap((lean) => [0.3 - lean / 50, 0.7 + lean / 50])),
    move: leans.map((lean) => (correlation * lean + Math.sqrt(1 - correlation ** 2) * normal()) / 1000),
  });
  expect(Math.abs(gains.direction.estimate - correlation)).toBeLessThan(0.02);
});

test('scores of numbers agree with scikit-learn, and their gain is the share of the error that is saved', () => {
  const { metrics, baseline, gains, residuals } = ofNumbers(regression.truth, regression.predicted);
  expect(metrics).toEqual(closeTo(regression.metrics));
  expect(baseline).toEqual(closeTo(regression.baseline));
  expect(gains.mse.estimate).toBeCloseTo(1 - regression.metrics.mse / regression.baseline.mse, 12);
  expect(residuals.histogram.reduce((sum, { rows }) => sum + rows, 0)).toBe(regression.truth.length);
});

test('labels that never vary have no R², and their result survives JSON', () => {
  const result = ofNumbers(Array(30).fill(0.1), Array(30).fill(0.1));
  expect(result.metrics).toEqual({ mse: 0, mae: 0, r2: null });
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
});

test('calibration gives the share of each tenth of the rows that was in the class', () => {
  const chances = Array.from({ length: 1000 }, (_, row) => (Math.floor(row / 100) + 0.5) / 10);
  const { perClass } = evaluated({
    classes: [0, 1],
    trainShares: [0.5, 0.5],
    truth: chances.map((chance, row) => Number(row % 100 < 100 * chance ** 2)),
    probabilities: chances.flatMap((chance) => [1 - chance, chance]),
  });
  expect(perClass[1].calibration).toEqual(
    [...new Set(chances)].map((chance) =>
      closeTo({ probability: chance, share: Math.ceil(100 * chance ** 2) / 100, rows: 100 }),
    ),
  );
});

test('the rows that the gates trust are scored beside all the rows', () => {
  const [{ truth, probabilities, ...rest }] = cases;
  const result = evaluated(cases[0], { trusted: Uint8Array.from(truth, (_, row) => Number(row < 30)) });
  const first = evaluated({ ...rest, truth: truth.slice(0, 30), probabilities: probabilities.slice(0, 60) });
  expect(result).toMatchObject({ coverage: 0.75, metrics: closeTo(cases[0].metrics) });
  expect(result.trusted).toMatchObject({ rows: 30, metrics: first.metrics });
});

test("a score's interval covers its true value about 95 times in 100, though labels overlap", () => {
  const normal = randomNormal.source(randomLcg(0.75))();
  const [rows, horizon] = [1000, 10];
  const covered = Array.from({ length: 400 }, () => {
    let price = 0;
    const prices = Array.from({ length: rows + horizon }, () => (price += normal()));
    const moves = prices.slice(horizon).map((later, row) => later - prices[row]);
    const { low, high } = ofNumbers(moves, Array(rows).fill(0), horizon).intervals.mse;
    return low < horizon && horizon < high;
  }).filter(Boolean).length;
  expect(covered / 400).toBeGreaterThan(0.91);
  expect(covered / 400).toBeLessThan(0.98);
});
