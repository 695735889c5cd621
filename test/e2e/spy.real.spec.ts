import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import onnx from 'onnxruntime-node';
import { realFile } from '../support/real-data';
import { expect, test } from './workstation';

function readTable(path) {
  const [header, ...lines] = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return lines.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}

test("five days of SPY go by mouse to a model.onnx that gives the window's probabilities", async ({
  start,
  folder,
}) => {
  const zips = realFile('trades/lean_spy');
  const { page, stage, button, choose, fact, current } = await start();
  await choose(
    readdirSync(zips).map((name) => join(zips, name)),
    () => button('Pick tick files…').click(),
  );
  await expect(fact('Read')).toHaveText('1,887,460');
  for (const name of ['Bars', 'Labels', 'Features']) {
    await stage(name).click();
    await current(name);
  }
  await stage('Models').click();
  await button('Train').click();
  await current('Models');

  await stage('Export').click();
  await page.getByRole('radio', { name: 'CSV' }).click();
  await choose([folder], () => button('Write tables and report…').click());
  await expect(page.getByRole('cell', { name: 'predictions.csv', exact: true })).toBeVisible();
  const dataset = new Map(
    readTable(join(folder, 'lean_spy-results/dataset.csv')).map((row) => [row.bar, row]),
  );
  const predictions = readTable(join(folder, 'lean_spy-results/predictions.csv'));

  for (const model of ['logistic', 'boosting']) {
    const bundle = join(folder, `lean_spy-${model}`);
    await choose([folder], () => button(`Export ${model}…`).click());
    await expect(page.getByRole('cell', { name: join(bundle, 'model.onnx') })).toBeVisible();

    const { features, classes } = JSON.parse(readFileSync(join(bundle, 'manifest.json'), 'utf8'));
    const rows = predictions.filter((row) => row.model === model);
    const values = rows.flatMap(({ bar }) => features.map((name) => Number(dataset.get(bar)[name])));
    const session = await onnx.InferenceSession.create(join(bundle, 'model.onnx'));
    const { probabilities } = await session.run({
      features: new onnx.Tensor('float32', Float32Array.from(values), [rows.length, features.length]),
    });
    const expected = rows.flatMap((row) => classes.map((label) => Number(row[`probability_${label}`])));
    const worst = Math.max(...expected.map((value, at) => Math.abs(value - probabilities.data[at])));
    console.log(`${model}: ${rows.length} rows, largest difference ${worst.toExponential(1)}`);
    expect(rows.length).toBeGreaterThan(10);
    expect(worst).toBeLessThan(1e-5);
  }
});
