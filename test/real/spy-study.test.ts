import { expect, test } from 'vitest';
import { onnxGap, terminal } from '../support/command-line';
import { realFile } from '../support/real-data';

const instruments = () => ({ spy: { files: [realFile('trades/lean_spy/*.zip')] } });

test('five days of SPY go from zip files to models that onnxruntime agrees with', async () => {
  const shell = terminal();
  shell.write('spy.json', { format: 1, instruments: instruments(), bars: { type: 'dollar', perDay: 2000 } });
  const report = shell.json('run', 'spy.json', '--out', 'run', '--format', 'csv');
  expect(report.data.rows).toBe(1_887_460);
  for (const model of ['logistic', 'boosting']) {
    shell.json('export', 'spy.json', '--model', model, '--out', model);
    const gap = await onnxGap(shell, 'run', model);
    console.log(
      `SPY, ${model}: ${report.models[model].rows} rows, ${report.models[model].verdict}, largest gap to onnxruntime ${gap}`,
    );
    expect(gap).toBeLessThan(1e-5);
  }
});

test('they also run with no setting given', () => {
  const shell = terminal();
  shell.write('spy.json', { format: 1, instruments: instruments() });
  const { study, bars, models } = shell.json('run', 'spy.json', '--out', 'run');
  expect(study.instruments.spy).toMatchObject({ spikes: 'on', timeZone: 'America/New_York' });
  expect(bars.meanPerDay / study.bars.perDay).toBeGreaterThan(0.7);
  expect(bars.meanPerDay / study.bars.perDay).toBeLessThan(1.5);
  expect(Object.keys(models)).toEqual(['logistic', 'boosting']);
});
