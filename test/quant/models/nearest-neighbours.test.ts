import { expect, test } from 'vitest';
import { neighbours } from '../../reference/learners.json';
import { fitHere, labelledRows, largestGap, noisyRows } from '../../support/models';
import { heldOutTable, TABLES, trainingTable } from '../../support/tables';

test.each(neighbours)(
  'on $name with $votes votes, it is scikit-learn plus one vote for the prior',
  async ({ name, votes, outputs: peer }) => {
    const { classCount } = TABLES[name];
    const { features, targets } = trainingTable(name, 1500);
    const options = { classCount, validation: heldOutTable(name, 8) };
    const { outputs } = await fitHere(
      { type: 'knn', neighbours: 7, votes },
      labelledRows(features, targets),
      options,
    );
    const prior = (at) => targets.filter((target) => target === at % classCount).length / targets.length;
    const expected = classCount === 0 ? peer : peer.map((share, at) => (7 * share + prior(at)) / 8);
    expect(largestGap(outputs, expected)).toBeLessThan(1e-5);
  },
);

test('the nearest row is found in clusters too tight and far apart for float32 products', async () => {
  const clustered = (seed) => {
    const { features } = noisyRows({ rows: 600, featureCount: 24, seed });
    const columns = features.map((column) => column.map((value, row) => value + (row % 2 ? 1000 : -1000)));
    return labelledRows(columns, [...Array(600).keys()]);
  };
  const [train, validation] = [clustered(1), clustered(2)];
  const { outputs } = await fitHere({ type: 'knn', neighbours: 1 }, train, { classCount: 0, validation });
  const nearest = validation.targets.slice(0, 100).map((row) => {
    const distances = train.targets.map((other) =>
      train.features.reduce(
        (sum, column, at) => sum + (column[other] - validation.features[at][row]) ** 2,
        0,
      ),
    );
    return distances.indexOf(Math.min(...distances));
  });
  expect(largestGap(outputs.slice(0, 100), nearest)).toBeLessThan(1e-9);
});

test('of equally near rows, the earlier ones vote', async () => {
  const train = labelledRows([[1, -1, 1, -1]], [10, 20, 40, 80]);
  const { outputs } = await fitHere({ type: 'knn', neighbours: 2 }, train, {
    classCount: 0,
    validation: labelledRows([[0]], [0]),
  });
  expect(outputs[0]).toBeCloseTo(15, 9);
});
