import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { createEngine } from '#engine/engine';
import { TickSource } from '#workspace/tick-source';
import { scratchFolder } from '../support/scratch';

const { call, close } = await createEngine({ workspace: join(scratchFolder(), 'workspace'), threads: 1 });
afterAll(close);

// One trade is one bar. Bars 3, 4 and 5 close at one instant, and the others a minute apart.
const PRICES = [100, 100, 103, 103, 103, 100, 100, 100, 100, 103, 103, 103, 103, 103];
const MINUTES = [0, 1, 2, 3, 3, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const timeAt = (minute) => new Date(Date.UTC(2024, 0, 2, 12, minute)).toISOString();
const tradesText = (prices, minutes) =>
  ['time,price,size', ...prices.map((price, at) => `${timeAt(minutes[at])},${price},1`)].join('\n');
const BARRIERS = { type: 'tripleBarrier', profit: 2, stop: 2, unit: 'price', horizon: 2 };
/** Gives the bars 2, 5 and 9. */
const CUSUM = { type: 'cusum', threshold: 2, unit: 'price' };

function edited(...edits) {
  const folder = scratchFolder();
  const path = (name) => join(folder, name);
  writeFileSync(path('b.csv'), tradesText(PRICES, MINUTES));
  const written = edits.map(({ minute, ...edit }) => ({ instrument: 'x', time: timeAt(minute), ...edit }));
  writeFileSync(path('s.labels.json'), JSON.stringify({ format: 1, edits: written }));
  const documentOf = (changes = {}) => ({
    path: path('s.study.json'),
    folder,
    study: {
      format: 1,
      instruments: { x: { files: ['*.csv'], spikes: 'off' } },
      bars: { type: 'tick', threshold: 1 },
      events: { type: 'everyBar' },
      labels: BARRIERS,
      features: { formulas: { price: 'close' } },
      ...changes,
    },
  });
  return {
    path,
    ask: (name, input = {}, changes = {}) => call(name, { document: documentOf(changes), ...input }),
    async rows(table, changes = {}) {
      const out = path(`out/${table}.csv`);
      await call('saveTable', { document: documentOf(changes), table, out });
      return Object.fromEntries(csvParse(readFileSync(out, 'utf8')).map((row) => [row.bar, row]));
    },
    mismatches: async (changes) =>
      (await call('manualEdits', { document: documentOf(changes) })).edits.map(({ mismatch }) => mismatch),
  };
}

describe('a manual label', () => {
  test('changes only the event of its time and ordinal, and keeps its known time', async () => {
    const { rows } = edited({ minute: 3, ordinal: 1, label: 1, note: '=cmd()' });
    for (const table of ['labels', 'dataset']) {
      const labels = await rows(table);
      expect(labels[4]).toMatchObject({ label: '1', computed_label: '-1', manual: 'true', note: "'=cmd()" });
      expect(Date.parse(labels[4].known_time)).toBe(Date.parse(timeAt(4)));
      expect(labels[3]).toMatchObject({ label: '-1', computed_label: '-1', manual: 'false', note: '' });
    }
  });

  test('that excludes an event gives its weight back to those that it overlapped', async () => {
    // Bar 6 spans 7 and 8; bar 5 spans 6 and 7; bar 7 spans 8 and 9.
    expect((await edited().rows('labels'))[6].weight).toBe('0.5');
    const labels = await edited({ minute: 3, ordinal: 2, exclude: true }, { minute: 5, exclude: true }).rows(
      'labels',
    );
    expect([labels[5], labels[7]]).toEqual([undefined, undefined]);
    expect(Number(labels[6].weight)).toBeCloseTo(1, 12);
  });

  test('that adds an event gets its barriers, its deadline and its features', async () => {
    const { rows, ask } = edited({ minute: 5, add: true }, { minute: 0, add: true, label: -1 });
    const dataset = await rows('dataset', { events: CUSUM });
    expect(Object.keys(dataset)).toEqual(['0', '2', '5', '7', '9']);
    expect(dataset[7]).toMatchObject({ label: '1', manual: 'true', price: '100.0' });
    expect(Date.parse(dataset[7].known_time)).toBe(Date.parse(timeAt(7)));
    expect(dataset[0]).toMatchObject({ label: '-1', computed_label: '1' });
    expect(await ask('labels', {}, { events: CUSUM })).toMatchObject({
      events: 5,
      manual: { applied: 2, added: 2, changed: 1, unmatched: 0 },
    });
  });

  test('follows its event when an earlier file renumbers the bars', async () => {
    const { rows, path } = edited({ minute: 4, label: -1 });
    writeFileSync(path('a.csv'), tradesText([100, 100, 100], [-3, -2, -1]));
    const manual = Object.values(await rows('labels')).filter((row) => row.manual === 'true');
    expect(manual).toMatchObject([{ bar: '9', label: '-1' }]);
  });

  test('that matches nothing is listed with the cause, and applies again when it can', async () => {
    const { mismatches } = edited(
      { minute: 1, label: 1, meaning: 'direction' },
      { minute: 2, label: 1, meaning: 'direction' },
      { minute: 3, ordinal: 3, exclude: true },
      { minute: 4, instrument: 'y', label: 1 },
      { minute: 7, label: 0.5 },
      { minute: 11, add: true, label: 1 },
    );
    expect(await mismatches()).toEqual([null, null, 'noBar', 'instrument', 'misfit', 'noLabel']);
    expect((await mismatches({ events: CUSUM })).slice(0, 2)).toEqual(['noEvent', null]);
    const regression = await mismatches({ labels: { type: 'forwardReturn', horizon: 2 } });
    expect([regression[1], regression[4]]).toEqual(['misfit', null]);
    expect((await mismatches({ labels: { type: 'extrema', window: 1 } }))[1]).toBe('misfit');
  });

  test('that adds an event to a schedule gets the features of its own bar', async () => {
    const { rows } = edited({ minute: 7, add: true });
    const dataset = await rows('dataset', { events: { type: 'schedule', at: '12:01' } });
    expect(dataset).toMatchObject({ 1: { price: '100.0' }, 9: { price: '103.0', manual: 'true' } });
  });

  test('on a long is not applied once the side is short', async () => {
    const { rows, mismatches } = edited({ minute: 0, label: 0, meaning: 'long made money' });
    const going = (side) => ({ labels: { ...BARRIERS, side } });
    expect((await rows('labels', going('close')))[0]).toMatchObject({ label: '0', manual: 'true' });
    expect((await rows('labels', going('-close')))[0]).toMatchObject({ manual: 'false' });
    expect(await mismatches(going('-close'))).toEqual(['misfit']);
  });

  test('on a formula outlasts a change of its lengths, and not one of its sense', async () => {
    const { ask, mismatches } = edited();
    const of = (formula) => ({ labels: { type: 'formula', formula } });
    const first = of('lead(close, 2) > close');
    const { meaning } = (await ask('labels', {}, first)).kind;
    const { key } = await ask('event', { bar: 1 }, first);
    await ask('editLabels', { patches: [{ event: key, set: { label: 0, meaning } }] });
    expect(await mismatches(of('lead(close,3)>close'))).toEqual([null]);
    expect(await mismatches(of('lead(close, 2) < close'))).toEqual(['misfit']);
  });

  test('follows no ticks again', async () => {
    const { ask } = edited();
    const { key } = await ask('event', { bar: 1 });
    await ask('editLabels', { patches: [{ event: key, set: { label: -1 } }] });
    const pass = vi.spyOn(TickSource.prototype, 'pass');
    expect((await ask('labels')).manual.changed).toBe(1);
    expect(pass).not.toHaveBeenCalled();
    await ask('labels', {}, { labels: { ...BARRIERS, stop: 2.5 } });
    expect(pass).toHaveBeenCalled();
  });

  test('in a damaged file stops the labels, and not the bars', async () => {
    const { ask, path } = edited();
    writeFileSync(path('s.labels.json'), '{"format": 1, "edits": [');
    expect((await ask('bars')).count).toBe(PRICES.length);
    await expect(ask('labels')).rejects.toThrow(/s\.labels\.json is not valid JSON/);
  });
});

describe('inspecting events', () => {
  const { ask, path } = edited({ minute: 6, exclude: true }, { minute: 1, note: 'early' });
  async function stepThrough(filter) {
    const bars = [await ask('nextEvent', { filter, from: { time: 0 } })];
    while (bars.at(-1) !== null)
      bars.push(await ask('nextEvent', { filter, from: { bar: bars.at(-1), by: 1 } }));
    return bars.slice(0, -1);
  }
  const micros = (minute) => Date.parse(timeAt(minute)) * 1000;

  test.each([
    [{ outcome: 'profit' }, [0, 1, 7]],
    [{ label: -1 }, [3, 4]],
    [{ label: 1, from: micros(1), to: micros(5) }, [1]],
    [{ ambiguous: true }, []],
  ])('the filter %j governs stepping, the chart, the table and its file alike', async (filter, bars) => {
    expect(await stepThrough(filter)).toEqual(bars);
    const { boxes } = await ask('labelBoxes', { filter, fromBar: 0, toBar: 99, most: 99 });
    expect(boxes.map(({ bar }) => bar)).toEqual(bars);
    const { rows } = await ask('tablePage', { table: 'labels', filter, offset: 0, limit: 99 });
    expect(rows.map(({ cells }) => cells[0])).toEqual(bars);
    const out = path('out/shown.csv');
    await ask('saveTable', { table: 'labels', filter, out });
    expect(csvParse(readFileSync(out, 'utf8')).map(({ bar }) => Number(bar))).toEqual(bars);
  });

  test('events without a label can be found, and say why', async () => {
    expect(await stepThrough({ manual: true })).toEqual([1, 8]);
    expect(await stepThrough({ unlabelled: true })).toEqual([8, 12, 13]);
    expect(await ask('event', { bar: 8 })).toMatchObject({
      box: { label: 1, weight: null },
      edit: { exclude: true },
    });
    expect(await ask('event', { bar: 13 })).toMatchObject({ box: null, leftOut: 'pastEnd' });
  });

  test("a trend's guide is its least-squares line", async () => {
    const labels = { type: 'trendScan', minWindow: 2, maxWindow: 2 };
    // Through 100, 100 and 103: a mean of 101, and a slope of 1.5.
    const { guide } = (await ask('event', { bar: 0 }, { labels })).box;
    expect(guide).toEqual({ fromBar: 0, toBar: 2, from: expect.closeTo(99.5), to: expect.closeTo(102.5) });
  });

  test('the history counts every label once', async () => {
    const { periods, holding } = await ask('labelHistory');
    expect(periods.flatMap(({ classes }) => classes)).toEqual([
      { label: -1, count: 2 },
      { label: 0, count: 6 },
      { label: 1, count: 3 },
    ]);
    expect(holding.reduce((sum, { count }) => sum + count, 0)).toBe(11);
  });
});
