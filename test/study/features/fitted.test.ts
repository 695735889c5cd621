import { median } from 'd3-array';
import { expect, test } from 'vitest';
import { featureValues } from '#quant/features/feature-column';
import { columnOnBars } from '#study/features/column-on-bars';
import { datasetStage } from '#study/stages/dataset-stage';
import { JOB, studyRunner } from '../../support/markets';
import { randomTicks } from '../../support/ticks';

const { load, instrument, dataset } = await studyRunner();
const TICKS = randomTicks(5, 6000);
const FORMULAS = {
  plain: 'rsi(close, 5)',
  risk: 'garch(logReturn(close, 1))',
  memory: 'leastFracDiff(close, 0.01)',
};

/** The ticks in [from, to) move three times as far. A bar is four ticks. */
function studyWith(from = 0, to = 0, formulas = FORMULAS) {
  const price = TICKS.price.map((one, tick) =>
    tick >= from && tick < to ? 3 * one - 2 * TICKS.price[from] : one,
  );
  return load({
    instruments: { own: instrument({ ...TICKS, price }) },
    bars: { type: 'tick', threshold: 4 },
    events: { type: 'everyBar' },
    features: { formulas, timeframes: ['10s'], shifts: 1 },
  });
}

const usual = await studyWith();
const SPANS = [{ fromBar: 400, toBar: 1000 }];
const fitsOf = async (loaded, spans) => (await datasetStage(loaded, spans).get(JOB)).summary.fits;

test('a fit changes only the columns that depend on it, and no row', async () => {
  const [whole, fold] = [await datasetStage(usual).get(JOB), await datasetStage(usual, SPANS).get(JOB)];
  const column = ({ features, summary }, name) => features[summary.columns.indexOf(name)];
  expect(fold.labels.bar).toEqual(whole.labels.bar);
  expect(column(fold, 'plain_10s').values).toBe(column(whole, 'plain_10s').values);
  expect(featureValues(column(fold, 'risk_10s_shift1'))).not.toEqual(
    featureValues(column(whole, 'risk_10s_shift1')),
  );
  expect(fold.features.every((feature) => featureValues(feature).every(Number.isFinite))).toBe(true);
  expect(fold.summary.fits.map(({ columns }) => columns.join())).toEqual([
    'risk,risk_shift1',
    'memory,memory_shift1',
    'risk_10s,risk_10s_shift1',
    'memory_10s,memory_10s_shift1',
  ]);
  const described = whole.formulas.filter((_, at) => whole.descriptions[at].includes('before the test part'));
  expect(new Set(described)).toEqual(new Set(['risk', 'memory']));
});

test('no tick outside the given bars is learned from, at any timeframe', async () => {
  const fits = await fitsOf(usual, SPANS);
  expect(await fitsOf(await studyWith(0, 1600), SPANS)).toEqual(fits);
  expect(await fitsOf(await studyWith(4000, 6000), SPANS)).toEqual(fits);
  expect(await fitsOf(await studyWith(2000, 3000), SPANS)).not.toEqual(fits);
});

test('tables are fitted without the locked test part, and the plot shows their values', async () => {
  const { summary, features, labels } = await datasetStage(usual).get(JOB);
  expect(await fitsOf(await studyWith(4900, 6000))).toEqual(summary.fits);
  const plotted = await columnOnBars(usual, 'risk_10s', JOB);
  expect(Float64Array.from(labels.bar, (bar) => plotted[bar])).toEqual(
    featureValues(features[summary.columns.indexOf('risk_10s')]),
  );
});

test('without a fitted function every fold has the one data set', async () => {
  const loaded = await studyWith(0, 0, { fixed: 'fracDiff(close, 0.4)' });
  expect(datasetStage(loaded, SPANS).key).toBe(datasetStage(loaded).key);
});

test('a formula whose missing values depend on the fit is refused', async () => {
  const { features, summary } = await datasetStage(usual).get(JOB);
  const middle = median(featureValues(features[summary.columns.indexOf('risk')]));
  const loaded = await studyWith(0, 0, { excess: `sqrt(${FORMULAS.risk} - ${middle})` });
  await expect(datasetStage(loaded).get(JOB)).rejects.toThrow(
    '"excess" has a value depends on what is fitted',
  );
});

test('dividing by a fitted value loses no row on which the price stood still', async () => {
  const price = TICKS.price.map((one, tick) => (tick < 40 ? TICKS.price[40] : Math.round(one * 20) / 20));
  const { summary } = await dataset({
    instruments: { own: instrument({ ...TICKS, price }) },
    bars: { type: 'tick', threshold: 4 },
    events: { type: 'everyBar' },
    features: {
      formulas: { scaled: `logReturn(close, 1) / ${FORMULAS.risk}`, over: `1 / ${FORMULAS.memory}` },
    },
  });
  expect(summary.dropped.missing).toBe(0);
});
