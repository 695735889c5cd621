import { describe, expect, test } from 'vitest';
import { featureValues } from '#quant/features/feature-column';
import { MINUTE } from '#shared/time';
import { barStatisticsProfile } from '#study/bar-statistics-profile';
import { growingBars } from '#study/growing-bars';
import { shiftedStudies } from '#study/shifted-studies';
import { barColumnNames, barColumnsStage } from '#study/stages/bar-columns-stage';
import { barsStage } from '#study/stages/bars-stage';
import { datasetStage } from '#study/stages/dataset-stage';
import { labelsStage } from '#study/stages/labels-stage';
import reference from '../reference/bar-statistics.json';
import { JOB, fileOf, loaded } from '../support/loaded-study';

const SIMULATED = { simulated: { rows: 20_000, seed: 2 } };
const namesOf = (study) => barColumnNames(study).map(({ name }) => name);
const columnsOf = (study, names) => barColumnsStage(study, barsStage(study), names).get(JOB);
const barsOf = async (study) => (await barsStage(study).get(JOB)).bars;
const near = (values, digits) =>
  values.map((value) => (Array.isArray(value) ? near(value, digits) : expect.closeTo(value, digits)));

describe('bars from quotes', () => {
  const { milliseconds, bid, ask } = reference.quotes;
  const quotes = fileOf('quotes.csv', { time: milliseconds, bid, ask });
  const bars = { type: 'tick', threshold: reference.ticksABar };

  test('have the statistics of NumPy and SciPy, for the mid, the bid and the ask', async () => {
    const study = await loaded(quotes, { bars });
    const found = { ...(await barsOf(study)), ...(await columnsOf(study, namesOf(study))) };
    expect(namesOf(study).filter((name) => !(name in reference.columns))).toEqual([
      'bid',
      'ask',
      'buy_ticks',
    ]);
    for (const [name, values] of Object.entries(reference.columns))
      expect([...found[name]], name).toEqual(near(values, 11));
    expect([...found.bid, ...found.ask]).toEqual([
      ...reference.columns.bid_close,
      ...reference.columns.ask_close,
    ]);
  });

  test("have NumPy's correlations and deviations, before and after the log form", async () => {
    const study = await loaded(quotes, { bars });
    const profiles = await barStatisticsProfile(study, barsStage(study), JOB);
    expect(profiles.map(({ series }) => series)).toEqual(['price', 'bid', 'ask']);
    for (const form of ['before', 'after']) {
      const { names, deviations, correlations } = reference[form];
      expect(profiles[0][form]).toMatchObject({
        names,
        deviations: near(deviations, 11),
        correlations: near(correlations, 8),
      });
    }
  });

  test('can follow the tick rule, but have no volume to count', async () => {
    expect(
      (await barsOf(await loaded(quotes, { bars: { type: 'tickRun', threshold: 10 } }))).close.length,
    ).toBeGreaterThan(8);
    await expect(
      barsOf(await loaded(quotes, { bars: { type: 'volumeRun', threshold: 10 } })),
    ).rejects.toThrow(/need trade sizes.*quoteSize/);
  });
});

test('ticks with no size count their buys, by a tick rule that reaches back before the bar', async () => {
  const mids = [5, 6, 6, 6, 5, 5, 5, 7, 8];
  const file = fileOf('sizeless.csv', {
    time: mids.map((_, tick) => 1_700_000_000 + tick),
    bid: mids.map((mid) => mid - 1),
    ask: mids.map((mid) => mid + 1),
  });
  const study = await loaded(file, { bars: { type: 'tick', threshold: 3 } });
  expect(await columnsOf(study, ['buy_ticks'])).toEqual({ buy_ticks: Float64Array.of(2, 1, 2) });
});

test.each([
  [
    'trades',
    { price: [1, 2, 3, 4], size: [1, 1, 1, 1], bid: [5, 6, 7, 8] },
    { bid: [6, 8], buy_volume: [1, 2] },
  ],
  ['quotes', { bid: [1, 2, 3, 4], ask: [2, 3, 4, 5], spread: [9, 8, 7, 6] }, { bid: [2, 4], spread: [8, 6] }],
])(
  "the other columns of %s are those of each bar's last tick, and redefine nothing that functions read",
  async (kind, prices, expected) => {
    const file = fileOf(`own-${kind}.csv`, {
      time: [0, 1, 2, 3].map((second) => 1_700_000_000 + second),
      ...prices,
      FairValue: [1.5, 2.5, 3.5, ''],
      duration: [70, 80, 90, 100],
      buy_volume: [7, 7, 7, 7],
    });
    const wanted = { ...expected, FairValue: [2.5, NaN], duration: [1, 1], file_duration: [80, 100] };
    const study = await loaded(file, { bars: { type: 'tick', threshold: 2 } });
    const found = await columnsOf(study, Object.keys(wanted));
    for (const [name, values] of Object.entries(wanted)) expect([...found[name]], name).toEqual(values);
  },
);

test("a wide file's columns go by their headers, at each bar's last row, and a blank stays missing", async () => {
  const file = fileOf('wide.csv', {
    Date: ['2024-01-02', '2024-01-03', '2024-01-04', '2024-01-05'],
    us_close: [10, 11, 12, 13],
    'JP close (yen)': [20, 21, 22, ''],
    median: [1, 2, 3, 4],
    period: [5, 6, 7, 8],
  });
  const study = await loaded(
    { ...file, columns: { close: 'us_close' } },
    { bars: { type: 'tick', threshold: 2 } },
  );
  expect(await columnsOf(study, ['us_close', 'JP_close_yen', 'median', 'file_period', 'mean'])).toEqual({
    us_close: Float64Array.of(11, 13),
    JP_close_yen: Float64Array.of(21, NaN),
    median: Float64Array.of(2, 4),
    file_period: Float64Array.of(6, 8),
    mean: Float64Array.of(10.5, 12.5),
  });
});

test.each(['dollar', 'dollarImbalance', 'dollarRun'])(
  '%s bars say why prices below zero will not do',
  async (type) => {
    const file = fileOf('crude.csv', {
      time: [1, 2, 3].map((second) => 1_587_400_000 + second),
      price: [2, -37, 1],
      size: [1, 1, 1],
    });
    await expect(barsOf(await loaded(file, { bars: { type, threshold: 1 } }))).rejects.toThrow(
      /need prices above 0, and these fall to -37/,
    );
  },
);

test('days of flat prices with no sides are not blamed on too little history', async () => {
  const time = Array.from({ length: 120 }, (_, hour) => 1_704_067_200 + 3600 * hour);
  const file = fileOf('flat.csv', { time, price: time.map(() => 5) });
  await expect(barsOf(await loaded(file, { bars: { type: 'tickRun', perDay: 4 } }))).rejects.toThrow(
    /nothing counts as bought or sold/,
  );
});

test('too little history for imbalance bars offers a threshold that gives about as many', async () => {
  const day = { simulated: { rows: 3000, seed: 2 } };
  const { message } = await barsOf(await loaded(day, { bars: { type: 'tickImbalance', perDay: 30 } })).catch(
    (error) => error,
  );
  const threshold = Number(/such as ([\d.]+)\.$/.exec(message)[1]);
  const { close } = await barsOf(await loaded(day, { bars: { type: 'tickImbalance', threshold } }));
  expect(Math.abs(Math.log2(close.length / 30))).toBeLessThan(1);
});

test('shifted copies are evenly spaced, and all stay in memory beside the study', async () => {
  expect(shiftedStudies(await loaded(SIMULATED, { bars: { type: 'time', interval: '5m' } }))).toEqual([]);
  const study = await loaded(SIMULATED, { bars: { type: 'time', interval: '5m', shifted: 4 } });
  const all = [study, ...shiftedStudies(study)];
  const labels = await Promise.all(all.map((one) => labelsStage(one).get(JOB)));
  for (const [minute, one] of all.entries()) {
    expect(await labelsStage(one).peek()).toBe(labels[minute]);
    expect(new Set((await barsStage(one).peek()).bars.closeTime.map((time) => (time / MINUTE) % 5))).toEqual(
      new Set([minute]),
    );
  }
});

describe('growing bars', () => {
  const growing = { base: '10m', growth: 2, count: 5 };
  const settings = { bars: { type: 'time', interval: '10m' }, events: { type: 'everyBar' } };

  test('are columns of the data set, after a warm-up as long as they are', async () => {
    const study = await loaded(SIMULATED, {
      ...settings,
      features: { formulas: { own: 'logReturn(close, 1)' }, growing },
    });
    const { summary, features, labels } = await datasetStage(study).get(JOB);
    expect(summary.columns.slice(0, 7)).toEqual([
      'own',
      ...['return', 'high', 'low', 'ticks', 'volume'].map((name) => `growing_${name}_0`),
      'growing_return_1',
    ]);
    expect(summary.columns).toHaveLength(26);
    expect(labels.bar[0]).toBe(31);
    expect([...featureValues(features[1])]).toEqual(near([...featureValues(features[0])], 12));
  });

  test('are the same for one event alone, which reads fewer segments', async () => {
    const study = await loaded({ simulated: { rows: 280_000, seed: 2 } }, settings);
    const { closeTime, lastTick } = await barsOf(study);
    const all = await growingBars(study, { closeTime, lastTick }, growing, JOB);
    const atEdge = lastTick.findIndex((tick) => tick >= 2 ** 18);
    for (const event of [100, atEdge, atEdge + 30, atEdge + 31, atEdge + 200]) {
      const ends = {
        closeTime: closeTime.slice(event, event + 1),
        lastTick: lastTick.slice(event, event + 1),
      };
      const one = await growingBars(study, ends, growing, JOB);
      expect([...one.volume, ...one.closeBefore]).toEqual([
        ...all.volume.slice(5 * event, 5 * event + 5),
        all.closeBefore[event],
      ]);
    }
  });
});
