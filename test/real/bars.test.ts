import { mean } from 'd3-array';
import { expect, test } from 'vitest';
import { barColumnsStage } from '#study/stages/bar-columns-stage';
import { barsStage } from '#study/stages/bars-stage';
import { JOB, loaded } from '../support/loaded-study';
import { FLOW_TYPES } from '../support/plain-bars';
import { realFile } from '../support/real-data';

const SPY_DAYS_AFTER_THE_FIRST = 4;

test.each(FLOW_TYPES.flatMap((type) => [50, 200, 2000].map((perDay) => [type, perDay])))(
  'on SPY, %s bars come within 1.5 times of %i a day, and under 5 in 100 close by a bound',
  async (type, perDay) => {
    const study = await loaded({ files: [realFile('trades/lean_spy/*.zip')] }, { bars: { type, perDay } });
    const { bounded } = (await barsStage(study).get(JOB)).bars;
    const ratio = bounded.length / SPY_DAYS_AFTER_THE_FIRST / perDay;
    console.log(
      `${type} at ${perDay}: ${ratio.toFixed(2)} times, ${(100 * mean(bounded)).toFixed(2)}% by a bound`,
    );
    expect(ratio).toBeGreaterThan(1 / 1.5);
    expect(ratio).toBeLessThan(1.5);
    expect(mean(bounded)).toBeLessThan(0.05);
  },
);

test('a table of index closes gives each of its columns by name', async () => {
  const study = await loaded({
    files: [realFile('indices/closing_data.csv')],
    columns: { close: 'snp_close' },
  });
  const stage = barsStage(study);
  const columns = await barColumnsStage(study, stage, ['snp_close', 'nikkei_close']).get(JOB);
  expect(columns.snp_close).toEqual((await stage.get(JOB)).bars.close);
  expect(Math.round(columns.nikkei_close[0])).toBe(10_655);
});
