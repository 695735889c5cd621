import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { terminal } from '../support/command-line';
import { realFile } from '../support/real-data';

const shell = terminal();

// Google Datalab's study of 2016. Its columns start a day earlier for the two American indices.
const PUBLISHED = {
  nyse: [1, -0.038903, 0.043572, -0.070845],
  djia: [1, -0.047759, 0.030391, -0.071228],
  ftse: [0, 0.656523, 0.012052, 0.017085],
  dax: [0, 0.654757, 0.006265, -0.005546],
  hangseng: [0, 0.205776, 0.040744, -0.031368],
  nikkei: [0, 0.151892, 0.010357, -0.015766],
  aord: [0, 0.227845, 0.021371, 0.004254],
};

test("the world indices' 21 lagged correlations, and the S&P's mean and deviation, are the published ones", () => {
  const snp = { files: [realFile('indices/closing_data.csv')], columns: { close: 'snp_close' } };
  shell.write('world.json', { format: 1, instruments: { snp } });
  const { summary, lags } = shell.json('explore', 'world.json', '--of', 'returns').returns;
  const { name, mean, deviation } = summary.columns[0];
  expect([name, mean.toFixed(6), deviation.toFixed(6)]).toEqual(['snp_close', '0.000366', '0.010066']);
  for (const [index, [first, ...published]] of Object.entries(PUBLISHED)) {
    const { values } = lags.columns.find((column) => column.name === `${index}_close`);
    const ours = published.map((_, k) => Number(values[lags.lags.indexOf(first + k)].toFixed(6)));
    expect(ours, index).toEqual(published);
  }
});

// NumAcc4's values differ only from their ninth digit, so doubles hold its deviation to about eight.
test.each([
  ['Lew', 1e-13],
  ['Michelso', 1e-12],
  ['NumAcc4', 1e-8],
])("the mean, deviation and autocorrelation of %s are NIST's", (name, tolerance) => {
  const text = readFileSync(realFile(`nist/${name}.dat`), 'utf8');
  const certified = ['ybar', ' s', 'r\\(1\\)'].map((key) => Number(text.match(`${key}: +(\\S+)`)[1]));
  const values = text
    .split(/^-{5,}\s*$/m)
    .at(-1)
    .trim()
    .split(/\s+/);
  const lines = values.map((value, row) => `${1_700_000_000 + 60 * row},${value}`);
  shell.write(`${name}.csv`, ['time,price', ...lines, ''].join('\n'));
  shell.write('nist.json', {
    format: 1,
    instruments: { own: { files: [`${name}.csv`], spikes: 'off' } },
    bars: { type: 'tick', threshold: 1 },
  });
  const { prices } = shell.json(
    'explore',
    'nist.json',
    '--of',
    'prices',
    '--show',
    'summary,autocorrelation',
  );
  const { count, mean, deviation } = prices.summary.columns[0];
  expect(count).toBe(values.length);
  [mean, deviation, prices.autocorrelation.columns[0].values[0]].forEach((ours, at) =>
    expect(Math.abs(ours / certified[at] - 1)).toBeLessThan(tolerance),
  );
});
