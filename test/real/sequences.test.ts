import { expect, test } from 'vitest';
import { workbench } from '../study/training/training';
import { realFile } from '../support/real-data';

const { run } = await workbench();

test('a conv1d model trains on bid and ask tensors from the Dukascopy USD/JPY ticks', async () => {
  const sequence = { steps: 16, prices: 'bidAndAsk', timeframes: ['2m'] };
  const { report, rows } = await run({
    instruments: { usdjpy: { files: [realFile('quotes/dukascopy_usdjpy_2024-01-08.parquet')] } },
    bars: { type: 'tick', threshold: 50 },
    events: { type: 'everyBar' },
    labels: { type: 'forwardReturn', horizon: 5, output: 'direction' },
    models: {
      conv: { type: 'conv1d', sequence, layers: [8, 8], epochs: 5, earlyStopping: 0 },
      line: { type: 'logistic' },
    },
  });
  const { conv, line } = report.models;
  expect(report.data.ticks).toBe(159_704);
  expect(conv.window).toMatchObject({
    steps: 16,
    channels: ['bid bars', 'ask bars', 'bid 2m', 'ask 2m'],
    features: ['return', 'high', 'low', 'activity', 'spread'],
  });
  expect(conv.folds[0].trainRows).toBeGreaterThan(1700);
  expect(conv.curve.at(-1).train).toBeLessThan(conv.curve[0].train);
  expect(conv.rows).toBe(line.rows);
  const own = rows('predictions').filter(({ model }) => model === 'conv');
  expect(new Set(own.map(({ probability_1 }) => probability_1)).size).toBe(own.length);
});
