import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createEngine } from '#engine/engine';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const { call, close } = await createEngine({ workspace: join(folder, 'workspace'), threads: 1 });
afterAll(close);

const quotes = Array.from({ length: 50 }, (_, second) => `${1704200000 + second},1.1${second % 7},1.2`);
writeFileSync(join(folder, 'quotes.csv'), ['time,bid,ask', ...quotes].join('\n'));

test.each([
  [{ type: 'tripleBarrier' }, false],
  [{ type: 'tripleBarrier', spread: false }, true],
  [{ type: 'forwardReturn' }, true],
])('on quotes, the report says whether %j are before the spread', async (labels, isWarned) => {
  const study = {
    format: 1,
    instruments: { x: { files: ['quotes.csv'], spikes: 'off' } },
    bars: { type: 'tick', threshold: 1 },
    events: { type: 'everyBar' },
    labels,
  };
  const document = { path: null, folder, study };
  const { report } = await call('run', { document, out: join(folder, 'run'), until: 'labels' });
  expect(report.warnings.some((warning) => warning.includes('before the spread'))).toBe(isWarned);
});
