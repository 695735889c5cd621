import { spawn, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { expect } from 'vitest';
import { ROOT } from '#engine/installation';
import { scratchFolder } from './scratch';

export const CLI = join(ROOT, 'out/main/cli.cjs');

/** A folder with a workspace of its own, in which to run the built command. */
export function terminal(extraEnvironment = {}) {
  const folder = scratchFolder();
  const options = {
    cwd: folder,
    env: { ...process.env, TICKWRIGHT_WORKSPACE: join(folder, 'workspace'), ...extraEnvironment },
  };
  const path = (name) => join(folder, name);
  const read = (name) => readFileSync(path(name), 'utf8');
  const run = (...args) => spawnSync(process.execPath, [CLI, ...args], { ...options, encoding: 'utf8' });
  return {
    path,
    read,
    run,
    start: (...args) => spawn(process.execPath, [CLI, ...args], options),
    write: (name, content) =>
      writeFileSync(path(name), typeof content === 'string' ? content : JSON.stringify(content)),
    json(...args) {
      const { status, stdout, stderr } = run(...args, '--json');
      expect(status, stderr).toBe(0);
      return JSON.parse(stdout);
    },
    /** The rows of a CSV file that we wrote, with numbers as numbers. */
    rows(name) {
      const [header, ...lines] = read(name)
        .trimEnd()
        .split('\n')
        .map((line) => line.split(','));
      const valueOf = (cell) => (cell === '' ? null : Number.isNaN(Number(cell)) ? cell : Number(cell));
      return lines.map((cells) =>
        Object.fromEntries(header.map((column, at) => [column, valueOf(cells[at])])),
      );
    },
  };
}

/** The largest gap between a run's probabilities and those that onnxruntime gives for its data set's rows. */
export async function onnxGap({ path, read, rows }, run, bundle) {
  const { features, classes, model } = JSON.parse(read(`${bundle}/manifest.json`));
  const byBar = new Map(rows(`${run}/dataset.csv`).map((row) => [row.bar, row]));
  const predictions = rows(`${run}/predictions.csv`).filter((row) => row.model === model.name);
  expect(predictions.length).toBeGreaterThan(100);
  const values = Float32Array.from(
    predictions.flatMap(({ bar }) => features.map((name) => byBar.get(bar)[name])),
  );
  const session = await InferenceSession.create(path(`${bundle}/model.onnx`));
  const { probabilities } = await session.run({
    features: new Tensor('float32', values, [predictions.length, features.length]),
  });
  const ours = predictions.flatMap((row) => classes.map((label) => row[`probability_${label}`]));
  return ours.reduce(
    (gap, probability, at) => Math.max(gap, Math.abs(probability - probabilities.data[at])),
    0,
  );
}
