import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomLcg } from 'd3-random';
import { afterAll, describe, expect, test } from 'vitest';
import { createEngine } from '#engine/engine';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const workspace = join(folder, 'workspace');
const { call, close } = await createEngine({ workspace, threads: 2 });
afterAll(close);

const SAMPLE = {
  format: 1,
  instruments: { sample: { simulated: { rows: 60_000 } } },
  bars: { type: 'tick', threshold: 20 },
};
const of = (changes = {}) => ({ document: { path: null, folder, study: { ...SAMPLE, ...changes } } });

async function rowsOf(table, page) {
  const { columns, rows } = await call('tablePage', { ...of(), table, offset: 0, limit: 1000, ...page });
  return rows.map(({ index, cells }) => ({
    index,
    ...Object.fromEntries(columns.map(({ name }, at) => [name, cells[at]])),
  }));
}

describe('the views of a study', () => {
  test('merge bars into no more candles than asked for', async () => {
    const bars = await rowsOf('bars');
    const candles = await call('candles', { ...of(), fromBar: 10, toBar: 410, most: 100 });
    expect(candles).toMatchObject({ firstBar: 8, step: 4 });
    expect(candles.open).toHaveLength(101);
    const merged = bars.slice(12, 16);
    expect([candles.open[1], candles.high[1], candles.close[1], candles.ticks[1]]).toEqual([
      merged[0].open,
      Math.max(...merged.map(({ high }) => high)),
      merged[3].close,
      80,
    ]);
  });

  test('find the bar for a time, clamped to the data', async () => {
    const [bar] = await rowsOf('bars', { offset: 700, limit: 1 });
    expect(await call('barsAt', { ...of(), times: [0, bar.close_time, 1e18] })).toEqual([0, 700, 2999]);
  });

  test('give the labels of a range, thinned if need be', async () => {
    const inRange = (await rowsOf('labels')).filter(({ bar }) => bar >= 100 && bar < 600);
    const { boxes, total } = await call('labelBoxes', { ...of(), fromBar: 100, toBar: 600, most: 1000 });
    expect(total).toBe(inRange.length);
    expect(boxes).toMatchObject(inRange.map(({ bar, outcome }) => ({ bar, outcome, deadlineBar: bar + 10 })));
    expect(
      (await call('labelBoxes', { ...of(), fromBar: 100, toBar: 600, most: 10 })).boxes.length,
    ).toBeLessThanOrEqual(10);
    expect(await call('event', { ...of(), bar: 1e6 })).toBeNull();
  });

  test('sort a table across its pages', async () => {
    const sort = { column: 'volume', descending: true };
    const volumes = (await Promise.all([0, 1000, 2000].map((offset) => rowsOf('bars', { offset, sort }))))
      .flat()
      .map(({ volume }) => volume);
    expect(volumes).toHaveLength(3000);
    expect(volumes).toEqual([...volumes].sort((a, b) => b - a));
  });
});

describe('results', () => {
  test('change with their own settings and those before them, and with no others', async () => {
    const keys = async (changes) => [
      (await call('bars', of(changes))).key,
      (await call('labels', of(changes))).key,
    ];
    const [bars, labels] = await keys();
    const same = async (changes) => (await keys(changes)).map((key, at) => key === [bars, labels][at]);
    expect(await same({ seed: 2 })).toEqual([true, true]);
    expect(await same({ labels: { type: 'tripleBarrier', stop: 2 } })).toEqual([true, false]);
    expect(await same({ bars: { type: 'tick', threshold: 21 } })).toEqual([false, false]);
  });

  test('are computed again for a file changed under the same name', async () => {
    const closeAfter = async (price) => {
      writeFileSync(join(folder, 'a.csv'), `time,price\n1700000000,${price}\n`);
      const study = of({ instruments: { a: { files: ['a.csv'] } }, bars: { type: 'tick', threshold: 1 } });
      return (await call('candles', { ...study, fromBar: 0, toBar: 1, most: 1 })).close;
    };
    expect([await closeAfter(5), await closeAfter(6)]).toEqual([[5], [6]]);
  });

  test('are made again from a tick file that was damaged', async () => {
    const closesInNewEngine = async () => {
      const engine = await createEngine({ workspace: join(folder, 'damaged') });
      return (
        await engine.call('candles', { ...of(), fromBar: 0, toBar: 3000, most: 3000 }).finally(engine.close)
      ).close;
    };
    const closes = await closesInNewEngine();
    const cache = join(folder, 'damaged/cache');
    const file = join(
      cache,
      readdirSync(cache).find((name) => name.endsWith('.ticks')),
    );
    const whole = readFileSync(file);
    writeFileSync(file, Buffer.from(whole).fill(0, 500_000, 516_000));
    expect(await closesInNewEngine()).toEqual(closes);
    expect(readFileSync(file).equals(whole)).toBe(true);
  });

  test('of training stream their curves, and are there for the next engine', async () => {
    expect(await call('trained', of())).toBeNull();
    const points = [];
    const summary = await call('train', of(), { report: ({ curve = [] }) => points.push(...curve) });
    expect(points.filter(({ model }) => model === 'boosting')).toEqual(summary.models.boosting.curve);
    const next = await createEngine({ workspace });
    expect(await next.call('trained', of())).toEqual(summary);
    await next.close();
  });

  test('that cannot fit in memory are refused, with the setting to change', async () => {
    const small = await createEngine({ workspace, memory: 2 ** 24 });
    await expect(small.call('bars', of({ bars: { type: 'tick', threshold: 1 } }))).rejects.toMatchObject({
      name: 'InputError',
      setting: 'bars.threshold',
    });
    await small.close();
  });
});

test('bars are answered while a model trains, and the training can be cancelled', async () => {
  const controller = new AbortController();
  const slow = of({
    models: {
      slow: { type: 'gradientBoosting', trees: 10_000, leaves: 500, minLeafRows: 1, learningRate: 0.001 },
    },
    events: { type: 'everyBar' },
  });
  let training;
  await new Promise((started) => {
    training = call('train', slow, {
      signal: controller.signal,
      report: ({ stage }) => stage === 'models' && started(),
    });
  });
  expect((await call('bars', of({ bars: { type: 'tick', threshold: 600 } }))).count).toBe(100);
  controller.abort();
  await expect(training).rejects.toHaveProperty('name', 'AbortError');
  expect(await call('trained', slow)).toBeNull();
});

test("an import's error names the instrument's setting", async () => {
  await expect(call('data', of({ instruments: { spy: { files: ['gone.csv'] } } }))).rejects.toHaveProperty(
    'setting',
    'instruments.spy.files',
  );
});

test('a new study is kept as a draft until it is saved, and its paths follow it', async () => {
  const document = await call('newStudy', { files: [join(folder, 'ticks', 'BTCUSDT-2024.csv')] });
  await call('keepDraft', { document });
  expect((await call('home', {})).draft).toEqual(document);

  const path = join(folder, 'studies', 'btc.study.json');
  const saved = await call('saveStudy', { document, path });
  expect(JSON.parse(readFileSync(path, 'utf8')).instruments).toEqual({
    BTCUSDT: { files: ['../ticks/BTCUSDT-2024.csv'] },
  });
  expect(await call('openStudy', { path })).toEqual(saved);
  expect(await call('home', {})).toMatchObject({ draft: null, recent: [path] });
});

test('a study is never saved over its own ticks', async () => {
  const path = join(folder, 'ticks.json');
  writeFileSync(path, '[[1700000000, 5]]');
  await expect(
    call('saveStudy', { document: await call('newStudy', { files: [path] }), path }),
  ).rejects.toThrow('would replace');
  expect(readFileSync(path, 'utf8')).toBe('[[1700000000, 5]]');
});

test('a label that only the locked test part holds changes no validation score', async () => {
  const trainWith = (isFlat, final) => {
    const random = randomLcg(1);
    let price = 1000;
    const lines = Array.from(
      { length: 600 },
      (_, tick) => `${1_700_000_000 + tick},${(price += isFlat(tick) ? 0 : random() < 0.5 ? 1 : -1)}`,
    );
    writeFileSync(join(folder, 'walk.csv'), ['time,price', ...lines].join('\n'));
    const labels = { type: 'tripleBarrier', unit: 'price', horizon: 2 };
    return call('train', {
      ...of({ instruments: { a: { files: ['walk.csv'] } }, bars: { type: 'tick', threshold: 1 }, labels }),
      final,
    });
  };
  const plain = await trainWith(() => false, false);
  const flat = await trainWith((tick) => tick > 590, true);
  const { test: onTest, ...onValidation } = flat.models.logistic;
  expect(onValidation).toEqual(plain.models.logistic);
  expect([onValidation.classes, onTest.classes]).toEqual([
    [-1, 1],
    [-1, 0, 1],
  ]);
  expect(onTest.confusion.map((row) => row[1])).toEqual([0, 0, 0]);
});

test('a study saved with a byte-order mark and a trailing comma opens', async () => {
  const path = join(folder, 'notepad.json');
  writeFileSync(path, '\uFEFF{\r\n"format": 1,\r\n}');
  expect((await call('openStudy', { path })).study).toEqual({ format: 1 });
});

test('a workspace of a later format is left alone', async () => {
  const later = join(folder, 'later');
  mkdirSync(later);
  writeFileSync(join(later, 'workspace.json'), '{"format":2}');
  await expect(createEngine({ workspace: later })).rejects.toThrow('Update Tickwright');
});
