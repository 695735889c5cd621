import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { predict } from '#quant/models/models';
import { modelSchema } from '#shared/schema/models';
import { fitModel } from '#study/fit-model';

const TRAIN_ROWS = 100_000;

async function readTable(folder) {
  const database = await DuckDBInstance.create();
  const connection = await database.connect();
  const result = await connection.runAndReadAll('FROM read_parquet($1)', [join(folder, 'table.parquet')]);
  const { label, ...features } = result.getColumnsObject();
  connection.closeSync();
  database.closeSync();
  return (begin, end) => {
    const targets = Float64Array.from(label.slice(begin, end));
    return {
      features: Object.values(features).map((column) => Float32Array.from(column.slice(begin, end))),
      targets,
      weights: new Float64Array(targets.length).fill(1),
    };
  };
}

function accuracy(model, { features, targets }) {
  const probabilities = predict(model, features);
  return targets.filter((actual, row) => probabilities[2 * row + actual] > 0.5).length / targets.length;
}

/** Fits on the first 100,000 rows; the note is accuracy on the others. */
function fitJob(settings) {
  return async (folder, pool) => {
    const rows = await readTable(folder);
    const heldOut = rows(TRAIN_ROWS);
    const request = {
      settings: modelSchema.parse(settings),
      classCount: 2,
      train: rows(0, TRAIN_ROWS),
      validation: rows(0, 0),
      seed: 0,
    };
    return async () => {
      const { model } = await fitModel(pool, request);
      return () => `accuracy ${accuracy(model, heldOut).toFixed(3)}`;
    };
  };
}

export const modelJobs = {
  boosting: fitJob({ type: 'gradientBoosting', trees: 200, leaves: 31, learningRate: 0.1 }),
  forest: fitJob({ type: 'randomForest', trees: 100, minLeafRows: 20 }),
  logistic: fitJob({ type: 'logistic' }),
  perceptron: fitJob({
    type: 'mlp',
    layers: [64, 32],
    dropout: 0,
    epochs: 10,
    batchSize: 256,
    learningRate: 0.001,
    weightDecay: 0,
    earlyStopping: 0,
  }),
};
