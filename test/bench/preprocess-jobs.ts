import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { fitPreprocess, preprocessRows } from '#study/preprocess-rows';
import { preprocessRequest } from '../support/preprocess';

const TRAIN_ROWS = 10_000;
/** Low enough to reject every row, so that no search ends before the nearest row is found. */
const THRESHOLD = 0.1;

async function readWide(folder) {
  const database = await DuckDBInstance.create();
  const connection = await database.connect();
  const result = await connection.runAndReadAll('SELECT * EXCLUDE (label) FROM read_parquet($1)', [
    join(folder, 'wide.parquet'),
  ]);
  const columns = result.getColumns().map((values) => Float32Array.from(values));
  connection.closeSync();
  database.closeSync();
  return [
    columns.map((values) => values.slice(0, TRAIN_ROWS)),
    columns.map((values) => values.slice(TRAIN_ROWS)),
  ];
}

export const preprocessJobs = {
  async pca(folder, pool) {
    const [train] = await readWide(folder);
    const request = preprocessRequest([{ type: 'pca', variance: 0.999 }], train);
    return async () => {
      const { features } = await fitPreprocess(pool, request);
      return `(${features[0].length}, ${features.length})`;
    };
  },

  async dissimilarity(folder, pool) {
    const [train, later] = await readWide(folder);
    const request = preprocessRequest([{ type: 'dissimilarity', threshold: THRESHOLD }], train);
    return async () => {
      const { fitted } = await fitPreprocess(pool, request);
      const { gates } = await preprocessRows(pool, fitted, later);
      return `mean index ${(gates[0].timesLimit * THRESHOLD).toFixed(4)}`;
    };
  },
};
