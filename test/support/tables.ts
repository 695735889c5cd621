// The tables of test/reference/learners.py, number for number.

import { labelledRows } from './models';

function barriers(x, noise) {
  const move = (x[0] - 0.5 + noise) * (0.5 + 2 * x[1]);
  return Number(move > -0.3) + Number(move > 0.3);
}

export const TABLES = {
  friedman: {
    columns: 10,
    classCount: 0,
    rule: (x, noise) =>
      10 * Math.sin(Math.PI * x[0] * x[1]) + 20 * (x[2] - 0.5) ** 2 + 10 * x[3] + 5 * x[4] + 4 * noise,
  },
  tinyReturns: {
    columns: 6,
    classCount: 0,
    rule: (x, noise) => 1e-4 * ((x[0] > 0.6 ? x[1] : -x[2]) + 4 * noise ** 3),
  },
  rings: {
    columns: 5,
    classCount: 2,
    rule: (x, noise) => Number((x[0] - 0.5) ** 2 + (x[1] - 0.5) ** 2 + 0.15 * noise > 0.16),
  },
  faint: { columns: 20, classCount: 2, rule: (x, noise) => Number(x[0] + x[1] * x[2] + 3 * noise > 1.3) },
  barriers: { columns: 9, classCount: 3, rule: barriers },
};

function table(name, rows, state) {
  const { columns, rule } = TABLES[name];
  const column = () =>
    Array.from({ length: rows }, () => (state = (state * 48271) % 2147483647) / 2147483647);
  const features = Array.from({ length: columns }, column);
  const targets = column().map((noise, row) =>
    rule(
      features.map((values) => values[row]),
      noise - 0.5,
    ),
  );
  return labelledRows(
    features,
    targets,
    column().map((weight) => 0.25 + 1.5 * weight),
  );
}

export const trainingTable = (name, rows = 2000) => table(name, rows, 12345);
export const heldOutTable = (name, rows = 4000) => table(name, rows, 67890);
