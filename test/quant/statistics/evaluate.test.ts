import { randomLcg, randomNormal } from 'd3-random';
import { expect, test } from 'vitest';
import { predictedClasses } from '#quant/statistics/classification';
import { evaluate } from '#quant/statistics/evaluate';
import cases from '../../reference/metrics.json';

function evaluated({ classes, trainShares, truth, probabilities }) {
  const time = Float64Array.from(truth.keys());
  return evaluate({
    classes,
    trainShares,
    truth: Uint8Array.from(truth),
    probabilities: Float64Array.from(probabilities),
    move: Float64Array.from(truth, (index) => classes[index]),
    time,
    knownTime: time.map((instant) => instant + 1),
  });
}

const closeTo = (scores) =>
  Object.fromEntries(Object.entries(scores).map(([name, score]) => [name, expect.closeTo(score, 12)]));

test.each(cases)('scores agree with scikit-learn where the training shares are $trainShares', (reference) => {
  const { metrics, baseline, confusion, gains } = evaluated(reference);
  expect(metrics).toEqual(closeTo(reference.metrics));
  expect(baseline).toEqual(closeTo(reference.baseline));
  expect(confusion).toEqual(reference.confusion);
  expect(gains.accuracy.estimate).toBeCloseTo(reference.metrics.accuracy - reference.baseline.accuracy, 12);
  expect(gains.logLoss.estimate).toBeCloseTo(reference.baseline.logLoss - reference.metrics.logLoss, 12);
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
  const time = Float64Array.from(leans.keys());
  const { gains } = evaluate({
    classes: [-1, 1],
    trainShares: [0.5, 0.5],
    truth: new Uint8Array(leans.length),
    probabilities: Float64Array.from([...leans].flatMap((lean) => [0.3 - lean / 50, 0.7 + lean / 50])),
    move: leans.map((lean) => (correlation * lean + Math.sqrt(1 - correlation ** 2) * normal()) / 1000),
    time,
    knownTime: time,
  });
  expect(Math.abs(gains.direction.estimate - correlation)).toBeLessThan(0.02);
});
