import { describe, expect, test } from 'vitest';
import { studyReport } from '#export/study-report';
import { PRESETS, pairPreset } from '#shared/feature-presets';
import { MINUTE } from '#shared/time';
import { columnGaps } from '#study/features/column-gaps';
import { columnOnBars } from '#study/features/column-on-bars';
import { estimateFeatures } from '#study/features/estimate-features';
import { stalenessOf } from '#study/features/staleness';
import { JOB, studyRunner } from '../../support/markets';
import { START, randomTicks } from '../../support/ticks';

const { load, instrument, dataset } = await studyRunner(2 ** 29);

/** Candles of a minute, whose close is the number of the minute. */
function minutes(from, to, volumeOf = () => 1) {
  const close = Array.from({ length: to - from }, (_, candle) => from + candle);
  const time = close.map((minute) => START + minute * MINUTE);
  return instrument({ time, open: close, high: close, low: close, close, volume: close.map(volumeOf) });
}

const STUDY = {
  instruments: { own: minutes(0, 101, (minute) => (minute === 50 ? 0 : 1)), other: minutes(10, 90) },
  events: { type: 'everyBar' },
  labels: { type: 'tripleBarrier', unit: 'price', horizon: 1 },
  features: { formulas: { mean: 'sma(other.close, 3)', thin: '1 / volume' }, shifts: 1 },
};
const withFeatures = (features, instruments = {}) => ({
  ...STUDY,
  instruments: { ...STUDY.instruments, ...instruments },
  features,
});

describe('rows that lack a feature', () => {
  test('are counted by cause, and the estimate foresees those of warm-up and of an early end', async () => {
    const { summary, warmUp } = await dataset(STUDY);
    expect(summary).toMatchObject({ rows: 75, dropped: { warmUp: 13, ended: 10, missing: 2 } });
    expect(warmUp).toBe(13);
    expect(await estimateFeatures(await load(STUDY), JOB)).toMatchObject({
      columns: 4,
      labels: 100,
      dropped: { warmUp: 13, ended: 10 },
      bytes: 101 * (2 * 8 + 4 * 4),
    });
  });

  test('are counted by column', async () => {
    expect(await columnGaps(await load(STUDY), JOB)).toEqual([
      { column: 'thin_shift1', warmUp: 1, ended: 0, missing: 1 },
      { column: 'thin', warmUp: 0, ended: 0, missing: 1 },
      { column: 'mean', warmUp: 12, ended: 10, missing: 0 },
      { column: 'mean_shift1', warmUp: 13, ended: 9, missing: 0 },
    ]);
  });
});

test('a column is plotted on every bar, with the value that the bar could see', async () => {
  const loaded = await load(withFeatures({ formulas: { c: 'close' }, timeframes: ['5m'], shifts: 1 }));
  const values = await columnOnBars(loaded, 'c_5m_shift1', JOB);
  expect([...values.subarray(8, 15)]).toEqual([NaN, 4, 4, 4, 4, 4, 9]);
});

test('staleness gives the ages of each other timeframe and instrument', async () => {
  const loaded = await load(withFeatures({ formulas: { c: 'other.close' }, timeframes: ['5m'] }));
  expect(await stalenessOf(loaded, JOB)).toMatchObject([
    { instrument: 'other', timeframe: null, median: 0, repeated: 0, unknown: 21 },
    {
      instrument: 'own',
      timeframe: '5m',
      median: 2 * MINUTE,
      oldest: { age: 4 * MINUTE, bar: 8 },
      unknown: 4,
    },
    { instrument: 'other', timeframe: '5m' },
  ]);
});

test('only instruments in use are read, and the report accounts for each', async () => {
  const loaded = await load(withFeatures(STUDY.features, { idle: { files: ['absent.csv'] } }));
  const { otherData, study, warnings } = await studyReport(loaded, 'dataset', JOB);
  expect(otherData).toEqual({ other: expect.objectContaining({ rows: 80 }) });
  expect(study.instruments.other.candleInterval).toBe('1m');
  expect(warnings).toContainEqual(expect.stringMatching(/^Not read.*: idle\.$/));
});

test.each([
  [{ informative: ['lost'] }, { lost: { files: ['absent.csv'] } }, 'absent.csv', 'instruments.lost.files'],
  [{ informative: ['othr'] }, {}, '"other"', 'features.informative'],
  [{ formulas: { x: 'other.clos' } }, {}, '"other.close"', 'features.formulas.x'],
  [{ informative: ['late'] }, { late: minutes(500, 510) }, 'shares no time', 'instruments.late.files'],
  [{ timeframes: ['1d'] }, {}, 'own at 1d: No bar is complete', 'features.timeframes'],
  [{ formulas: { x: 'log(sma(0 - close, 3))' } }, {}, '"x" has no value on any row', 'features.formulas.x'],
])('%j is refused under its own setting', async (features, instruments, message, setting) => {
  await expect(dataset(withFeatures(features, instruments))).rejects.toMatchObject({
    message: expect.stringContaining(message),
    setting,
  });
});

test('an expansion that cannot fit is estimated, and refused with its size', async () => {
  const features = { formulas: { x: 'close + period' }, periods: [1, 2, 3, 4, 5], shifts: 999 };
  const study = withFeatures(features, { own: minutes(0, 8000) });
  const { bytes, mostBytes } = await estimateFeatures(await load(study), JOB);
  expect(bytes).toBeGreaterThan(mostBytes);
  await expect(dataset(study)).rejects.toThrow('8,000 events by 5,000 features do not fit in memory');
});

describe('the default formulas', () => {
  const { time, price } = randomTicks(1, 900);
  // A walk through zero, then a flat stretch in which nothing has a size.
  const level = price.map((one, tick) => (tick < 300 ? one - 1000 : -3.3));
  const size = level.map((_, tick) => (tick < 300 ? 1 + (tick % 3) : 0));
  const book = { time, bid: level.map((one) => one - 0.01), ask: level.map((one) => one + 0.01) };
  const TRADES = instrument({ time, price: level, size });
  const QUOTES = instrument({ ...book, bid_size: size, ask_size: size.map((one) => one * one) });

  test.each([
    ['trades', { own: TRADES }, 'activity pace flow'],
    ['trades without sizes', { own: instrument({ time, price: level }) }, 'pace'],
    ['quotes', { own: QUOTES }, 'pace cost book'],
    ['quotes without sizes', { own: instrument(book) }, 'pace cost'],
    ['candles', { own: minutes(-200, 200) }, 'activity'],
    ['trades beside quotes', { own: TRADES, other: QUOTES }, 'pace'],
  ])('for %s have values on flat stretches and at negative prices', async (_kind, instruments, own) => {
    const features = { informative: Object.keys(instruments) };
    const { formulas, summary } = await dataset({
      ...STUDY,
      instruments,
      features,
      bars: { type: 'tick', threshold: 5 },
    });
    expect([...new Set(formulas)].join(' ')).toBe(`move rsi z adx range ${own}`);
    expect(summary.dropped.missing).toBe(0);
    expect(summary.rows).toBeGreaterThan(30);
  });
});

test('every preset has a value on every row after its warm-up', async () => {
  const instruments = { own: instrument(randomTicks(1, 3000)), 'an-other': instrument(randomTicks(2, 9000)) };
  const formulas = Object.assign(pairPreset('an-other'), ...Object.values(PRESETS));
  const { summary } = await dataset({
    ...withFeatures({ formulas }),
    instruments,
    bars: { type: 'tick', threshold: 5 },
  });
  expect(summary.dropped.missing).toBe(0);
  expect(summary.rows).toBeGreaterThan(400);
});

test('a daily target without a closing time is warned of, if it reads another market', async () => {
  const days = { date: ['2024-04-29', '2024-04-30', '2024-05-02', '2024-05-03'], close: [29, 30, 28, 31] };
  async function isWarned(settings, formula) {
    const instruments = { own: instrument(days, settings), other: instrument(days) };
    const loaded = await load(withFeatures({ formulas: { formula } }, instruments));
    const { warnings } = await studyReport(loaded, 'bars', JOB);
    return warnings.some((warning) => warning.includes('see other up to midnight'));
  }
  const session = { start: '08:00', end: '16:30', timeZone: 'Europe/London' };
  expect(await isWarned({}, 'other.close')).toBe(true);
  expect(await isWarned({ session }, 'other.close')).toBe(false);
  expect(await isWarned({}, 'close')).toBe(false);
});

test('a name with a hyphen and no backticks is answered with its spelling', async () => {
  const study = withFeatures({ formulas: { gap: 'close - btc-usd.close' } }, { 'btc-usd': minutes(0, 50) });
  await expect(dataset(study)).rejects.toThrow('as in `btc-usd`.close');
});
