import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createEngine } from '#engine/engine';
import { DAY, HOUR, SECOND } from '#shared/time';
import { scratchFolder } from '../support/scratch';
import { at } from '../support/ticks';

const folder = scratchFolder();
const { call, close } = await createEngine({ workspace: join(folder, 'workspace'), threads: 2 });
afterAll(close);

function studyOf(name, lines, settings = {}) {
  writeFileSync(join(folder, name), lines.join('\n'));
  return {
    document: {
      path: null,
      folder,
      study: { format: 1, instruments: { own: { files: [name], ...settings } } },
    },
  };
}

test('every planted spike is found, across segments and in the last row', async () => {
  const isSpike = (row) => row % 5000 === 4999;
  const rows = Array.from({ length: 300_000 }, (_, row) => [
    1_700_000_000 + (row >> 1),
    isSpike(row) ? 110 : 100 + (row % 3) / 100,
  ]);
  const input = studyOf('spikes.csv', ['time,price', ...rows], { spikes: 'on' });
  expect((await call('data', input)).report.offMarketPrints).toEqual(
    rows.filter((_, row) => isSpike(row)).map(([time, price]) => ({ time: time * SECOND, price })),
  );
});

test('daily closes are counted by day, drawn as a line, and have a gap at a holiday but not at a weekend', async () => {
  const days = [8, 9, 10, 11, 12, 16, 17, 18, 19, 22, 23].map(
    (day) => `2024-01-${String(day).padStart(2, '0')}`,
  );
  const input = studyOf('closes.csv', ['date,close', ...days.map((date, day) => `${date},${100 + day}`)]);
  const { daily, gaps } = await call('coverage', input);
  expect(daily).toMatchObject({
    dates: days.map((date) => at(date) / DAY),
    series: [{ measure: 'ticks', amounts: days.map(() => 1) }],
  });
  expect(gaps).toMatchObject({
    closures: 1,
    longest: [{ start: at('2024-01-13'), end: at('2024-01-16'), missed: 24 * HOUR }],
  });
  expect(
    await call('candles', { ...input, series: 'overview', fromBar: 0, toBar: 11, most: 100 }),
  ).toMatchObject({
    isLine: true,
    close: days.map((_, day) => 100 + day),
  });
});
