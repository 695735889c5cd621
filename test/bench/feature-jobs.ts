import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MINUTE, isoTime } from '#shared/time';
import { frameBars } from '#study/features/frame-bars';
import { loadStudy } from '#study/load-study';
import { barsStage } from '#study/stages/bars-stage';
import { datasetStage } from '#study/stages/dataset-stage';
import { labelsStage } from '#study/stages/labels-stage';

const JOB = { signal: new AbortController().signal, report() {} };
const NAMES = ['a', 'b', 'c', 'd'];
const CANDLES = 100_000;
const FEATURES = {
  formulas: {
    rsi: 'rsi(close, period)',
    mfi: 'mfi(period)',
    adx: 'adx(period)',
    sma: 'sma(close, period)',
    ema: 'ema(close, period)',
    width: '4 * std(close, period) / sma(close, period)',
    lower: 'close / (sma(close, period) - 2 * std(close, period))',
    roc: 'roc(close, period)',
    volume: 'volume / sma(volume, period)',
  },
  periods: [10, 20, 30, 50, 100],
  timeframes: ['15m', '1h'],
  shifts: 2,
  informative: NAMES.slice(1),
};

/** Four markets of five-minute candles, each candle made of 20 trades, as the peer makes them. */
async function writeCandles(folder, services) {
  const study = {
    format: 1,
    instruments: { btc: { files: ['trades.csv'] } },
    bars: { type: 'tick', threshold: 20 },
  };
  const { bars } = await barsStage(await loadStudy(services, { path: null, folder, study }, JOB)).get(JOB);
  const columns = ['open', 'high', 'low', 'close', 'volume'];
  const start = Date.UTC(2023, 0, 1) * 1000;
  return NAMES.map((name, market) => {
    const lines = Array.from({ length: CANDLES }, (_, candle) =>
      [
        isoTime(start + candle * 5 * MINUTE),
        ...columns.map((column) => bars[column][market * CANDLES + candle]),
      ].join(),
    );
    const file = join(services.workspace.scratch, `${name}.csv`);
    writeFileSync(file, `time,${columns.join()}\n${lines.join('\n')}\n`);
    return [name, { files: [file] }];
  });
}

export const featureJobs = {
  /** As for the peer, the bars of each timeframe are at hand. */
  async expansion(folder, _pool, services) {
    const instruments = Object.fromEntries(await writeCandles(folder, services));
    const study = { format: 1, instruments, events: { type: 'everyBar' }, features: FEATURES };
    const loaded = await loadStudy(services, { path: null, folder, study }, JOB);
    await labelsStage(loaded).get(JOB);
    for (const instrument of NAMES)
      for (const timeframe of [null, ...FEATURES.timeframes])
        await frameBars(loaded, { instrument, timeframe }).get(JOB);

    let run = 0;
    return async () => {
      // A new name for one formula makes a study whose features are not in the cache.
      const { rsi, ...others } = FEATURES.formulas;
      const features = { ...loaded.study.features, formulas: { [`rsi${run++}`]: rsi, ...others } };
      const { summary } = await datasetStage({ ...loaded, study: { ...loaded.study, features } }).get(JOB);
      return `${summary.rows} rows, ${summary.columns.length} columns`;
    };
  },
};
