import { readFileSync } from 'node:fs';
import { mean } from 'd3-array';
import { expect, test } from 'vitest';
import { featureValues } from '#quant/features/feature-column';
import { HOUR } from '#shared/time';
import { barsStage } from '#study/stages/bars-stage';
import { datasetStage } from '#study/stages/dataset-stage';
import { JOB, studyRunner } from '../support/markets';
import { realFile } from '../support/real-data';

const { load, dataset } = await studyRunner();
const NEW_YORK = 'America/New_York';
const SESSIONS = {
  snp: ['09:30', '16:00', NEW_YORK],
  nyse: ['09:30', '16:00', NEW_YORK],
  djia: ['09:30', '16:00', NEW_YORK],
  ftse: ['08:00', '16:30', 'Europe/London'],
  dax: ['09:00', '17:30', 'Europe/Berlin'],
  hangseng: ['09:30', '16:00', 'Asia/Hong_Kong'],
  nikkei: ['09:00', '15:00', 'Asia/Tokyo'],
  aord: ['10:00', '16:00', 'Australia/Sydney'],
};
const fileOf = (index) => realFile(`indices/wsj_layout/HistoricalPrices_${index}.csv`);
const INDICES = Object.fromEntries(
  Object.entries(SESSIONS).map(([index, [start, end, timeZone]]) => [
    index,
    { files: [fileOf(index)], session: { start, end, timeZone } },
  ]),
);
const AT_1135 = {
  events: { type: 'schedule', at: '11:35', timeZone: NEW_YORK },
  features: { formulas: Object.fromEntries(Object.keys(INDICES).map((index) => [index, `${index}.close`])) },
};

/** Newest first, as in the file. */
function closesOf(index) {
  const lines = readFileSync(fileOf(index), 'utf8').trim().split('\n').slice(1);
  return lines.map((line) => {
    const [month, day, year] = line.slice(0, 8).split('/');
    return { date: `${year > 50 ? 19 : 20}${year}-${month}-${day}`, close: Number(line.split(',')[4]) };
  });
}

const clock = (timeZone, options) => new Intl.DateTimeFormat('sv', { timeZone, ...options }).format;
const newYorkDate = clock(NEW_YORK);
const [newYorkHour, londonHour] = [NEW_YORK, 'Europe/London'].map((zone) => clock(zone, { hour: 'numeric' }));

test.each([
  ['the daily S&P', INDICES],
  ['hourly SPY', { spy: { files: [realFile('candles/lean_spy_hour.zip')] }, ...INDICES }],
])(
  "a decision on %s at 11:35 sees today's FTSE, if London has closed, and yesterday's S&P",
  async (_, instruments) => {
    const { time, columns } = await dataset({ instruments, ...AT_1135 });
    const dates = time.map((micros) => newYorkDate(micros / 1000));
    const noons = dates.map((date) => Date.parse(`${date}T12:00Z`));
    const isEuropeOpen = noons.map((noon) => londonHour(noon) - newYorkHour(noon) < 5);
    expect(dates.length).toBeGreaterThan(3500);
    expect(isEuropeOpen.filter(Boolean).length).toBeGreaterThan(100);
    for (const [index, [, , zone]] of Object.entries(SESSIONS)) {
      const closes = closesOf(index);
      const expected = dates.map((today, row) => {
        const isOpen = zone === NEW_YORK || (zone.startsWith('Europe') && isEuropeOpen[row]);
        return closes.find(({ date }) => (isOpen ? date < today : date <= today)).close;
      });
      expect(columns[index], index).toEqual(expected);
    }
  },
);

test('the 24 features of the world-index study are formulas on its one file', async () => {
  const file = realFile('indices/closing_data.csv');
  const [header, ...rows] = readFileSync(file, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const lagged = Object.entries(SESSIONS).flatMap(([index, [, , zone]]) =>
    (zone === NEW_YORK ? [1, 2, 3] : [0, 1, 2]).map((lag) => ({ index, lag })),
  );
  const formulaOf = ({ index, lag }) =>
    lag === 0 ? `logReturn(${index}_close, 1)` : `lag(logReturn(${index}_close, 1), ${lag})`;
  const { bar, columns } = await dataset({
    instruments: { snp: { files: [file], columns: { close: 'snp_close' } } },
    events: { type: 'everyBar' },
    features: { formulas: Object.fromEntries(lagged.map((one) => [one.index + one.lag, formulaOf(one)])) },
  });
  expect([Object.keys(columns).length, bar.length > 1400]).toEqual([24, true]);
  for (const { index, lag } of lagged) {
    const closes = rows.map((row) => Number(row[header.indexOf(`${index}_close`)]));
    const expected = bar.map((row) =>
      expect.closeTo(Math.log(closes[row - lag] / closes[row - lag - 1]), 12),
    );
    expect(columns[index + lag]).toEqual(expected);
  }
});

test('five Freqtrade pairs at three timeframes expand to 1,620 columns', async () => {
  const pairs = ['ETH', 'ADA', 'DASH', 'LTC', 'XMR'];
  const pathOf = (pair) => realFile(`candles/freqtrade_5m/${pair}_BTC-5m.feather`);
  const ofClose = ['rsi', 'sma', 'ema', 'roc', 'zScore', 'std', 'bollingerLower', 'bollingerUpper'];
  const formulas = Object.fromEntries([
    ...ofClose.map((name) => [name, `${name}(close, period)`]),
    ...['mfi', 'adx', 'atr', 'cci'].map((name) => [name, `${name}(period)`]),
  ]);
  const loaded = await load({
    instruments: Object.fromEntries(pairs.map((pair) => [pair, { files: [pathOf(pair)] }])),
    events: { type: 'everyBar' },
    features: {
      formulas,
      periods: [10, 20, 30],
      timeframes: ['15m', '1h'],
      shifts: 2,
      informative: pairs.slice(1),
    },
  });
  const { summary, features, labels } = await datasetStage(loaded).get(JOB);
  expect(new Set(summary.columns).size).toBe(1620);
  expect(summary.dropped.missing).toBe(0);
  expect(summary.rows).toBeGreaterThan(4900);

  const { bars } = await barsStage(await load({ instruments: { XMR: { files: [pathOf('XMR')] } } })).get(JOB);
  const hours = [...bars.close.keys()].filter((bar) => bars.closeTime[bar] % HOUR === 0);
  const expected = Array.from(labels.time, (time) => {
    const known = hours.filter((bar) => bars.closeTime[bar] <= time);
    return expect.closeTo(
      mean(known.slice(-12, -2), (bar) => bars.close[bar]),
      12,
    );
  });
  expect([...featureValues(features[summary.columns.indexOf('sma_10_XMR_1h_shift2')])]).toEqual(expected);
});
