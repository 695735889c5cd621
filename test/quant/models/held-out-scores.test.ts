import { mean, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { heldOut } from '../../reference/learners.json';
import { fitHere, logLoss } from '../../support/models';
import { heldOutTable, TABLES, trainingTable } from '../../support/tables';

const BOOSTING = { type: 'gradientBoosting' };
const LEARNERS = {
  boosting: BOOSTING,
  restrainedBoosting: {
    ...BOOSTING,
    rowShare: 0.6,
    featureShare: 0.7,
    maxDepth: 3,
    l2: 5,
    l1: 2,
    minGain: 0.5,
  },
  forest: { type: 'randomForest', minLeafRows: 5 },
  tree: { type: 'tree' },
  rbfSvm: { type: 'svm' },
  linearSvm: { type: 'svm', kernel: 'linear' },
};

/** About one and a half standard errors of an accuracy on 4,000 rows. */
const ALLOWANCE = 0.01;

function scoresOf(outputs, { targets }, classCount) {
  if (classCount === 0) {
    const centre = mean(targets);
    const errors = sum(targets, (target, row) => (target - outputs[row]) ** 2);
    return { r2: 1 - errors / sum(targets, (target) => (target - centre) ** 2) };
  }
  const accuracy = mean(targets, (target, row) => {
    const own = outputs.subarray(row * classCount, (row + 1) * classCount);
    return Number(own.indexOf(Math.max(...own)) === target);
  });
  return { accuracy, logLoss: logLoss(outputs, { targets, weights: targets.map(() => 1) }) };
}

describe.each(Object.keys(TABLES))('on the %s table', (name) => {
  const { classCount } = TABLES[name];
  const [train, validation] = [trainingTable(name), heldOutTable(name)];

  test.each(Object.keys(LEARNERS))('%s does as well as LightGBM or scikit-learn', async (learner) => {
    const { outputs } = await fitHere(LEARNERS[learner], train, { classCount, validation });
    const scores = scoresOf(outputs, validation, classCount);
    for (const [score, peer] of Object.entries<number>(heldOut[name][learner])) {
      expect((peer - scores[score]) * (score === 'logLoss' ? -1 : 1), score).toBeLessThan(ALLOWANCE);
    }
  });
});
