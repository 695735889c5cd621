import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { openContents } from '#import/files/file-content';
import { findFiles } from '#import/files/find-files';
import { terminal } from '../support/command-line';
import { realFile } from '../support/real-data';

const [TICKS_A_BAR, HORIZON, WIDTH] = [200, 10, 0.0003];

async function quotesIn(pattern) {
  const { files } = await findFiles([pattern], '.');
  const days = await Promise.all(files.map(async (file) => text((await openContents(file))[0].bytes())));
  return days.flatMap((day) => day.trim().split('\n')).map((line) => line.split(',').slice(1).map(Number));
}

function plainLabels(quotes) {
  const labels = [];
  for (let entry = TICKS_A_BAR - 1; entry + HORIZON * TICKS_A_BAR < quotes.length; entry += TICKS_A_BAR) {
    const [sold, bought] = quotes[entry];
    let label = 0;
    for (let tick = entry + 1; label === 0 && tick <= entry + HORIZON * TICKS_A_BAR; tick++) {
      const [bid, ask] = quotes[tick];
      if (sold - ask > WIDTH - 1e-9) label = -1;
      else if (bid - bought > WIDTH - 1e-9) label = 1;
    }
    labels.push(label);
  }
  return labels;
}

test("the mid-price winners that EUR/USD's spread takes away are those of a plain loop", async () => {
  const files = realFile('quotes/lean_fxcm_eurusd/*.zip');
  const shell = terminal();
  shell.write('study.json', {
    format: 1,
    instruments: { eurusd: { files: [files] } },
    bars: { type: 'tick', threshold: TICKS_A_BAR },
    events: { type: 'everyBar' },
    labels: { type: 'tripleBarrier', unit: 'price', profit: WIDTH, stop: WIDTH, horizon: HORIZON },
  });
  const report = shell.json('run', 'study.json', '--out', 'run', '--until', 'labels', '--format', 'csv');

  const quotes = await quotesIn(files);
  const dealt = plainLabels(quotes);
  const atMid = plainLabels(quotes.map(([bid, ask]) => [(bid + ask) / 2, (bid + ask) / 2]));
  const rows = shell.rows('run/labels.csv');
  expect(rows.map((row) => row.label)).toEqual(dealt);
  expect(rows.map((row) => row.mid_label)).toEqual(atMid);
  const winners = atMid.filter((label) => label !== 0).length;
  const lost = atMid.filter((label, row) => label !== 0 && label !== dealt[row]).length;
  console.log(`EUR/USD: the spread takes ${lost} of ${winners} winners`);
  expect(lost).toBeGreaterThan(0);
  expect(report.labels.spread).toEqual({ winners, lost });
});
