import { expect, test } from 'vitest';
import { fitHere, labelledRows, largestGap, logLoss, noisyRows } from '../../support/models';

test('a machine that learns noise by heart claims no more than a coin does', async () => {
  const [train, validation] = [1, 2].map((seed) => ({
    ...noisyRows({ rows: 300, featureCount: 10, seed }),
    targets: noisyRows({ rows: 300, seed: seed + 10 }).targets,
  }));
  const { outputs } = await fitHere({ type: 'svm', cost: 100 }, train, { validation });
  expect(logLoss(outputs, validation)).toBeLessThan(Math.LN2 + 0.02);
});

test('near copies on both sides of a held-out third give a machine no false confidence', async () => {
  // Runs of 40 like rows, as overlapping labels give. Two runs straddle the thirds' edges, at rows 200 and 400.
  const runOf = (row) => Math.floor((row + 20) / 40);
  const rows = [...Array(600).keys()];
  const features = [...Array(16).keys()].map((run) => rows.map((row) => Number(runOf(row) === run)));
  const train = labelledRows(
    features,
    rows.map((row) => (runOf(row) === 2 ? 1 : runOf(row) % 2)),
  );
  const { outputs } = await fitHere({ type: 'svm', kernel: 'linear' }, train, { validation: train });
  expect(Math.max(...outputs)).toBeLessThan(0.6);
});

test('with every row a landmark, two points get the kernel machine worked out by hand', async () => {
  // Neither point is inside the tube, so each has the full coefficient ±cost: f(x) = cost (k(x, 1) - k(x, -1)).
  const settings = { type: 'svm', cost: 0.3, gamma: 0.5 };
  const points = [-2, -1, 0, 0.5, 1];
  const validation = labelledRows([points], points);
  const { outputs } = await fitHere(settings, labelledRows([[-1, 1]], [-1, 1]), {
    classCount: 0,
    validation,
  });
  const kernel = (gap) => Math.exp(-0.5 * gap ** 2);
  expect(
    largestGap(
      outputs,
      points.map((point) => 0.3 * (kernel(point - 1) - kernel(point + 1))),
    ),
  ).toBeLessThan(2e-3);
});

test('a few wild labels hardly move a linear regression machine', async () => {
  const points = Array.from({ length: 200 }, (_, row) => row / 100 - 1);
  const train = labelledRows(
    [points],
    points.map((point, row) => (row > 195 ? -8 : point)),
  );
  const settings = { type: 'svm', kernel: 'linear', epsilon: 0 };
  const { outputs } = await fitHere(settings, train, { classCount: 0, validation: train });
  expect(largestGap(outputs, points)).toBeLessThan(0.03);
});
