import { expect, test } from 'vitest';
import { workbench } from './training';

const { train } = await workbench();

const SEEDS = 20;
const SCHEMES = [{ type: 'split' }, { type: 'purgedKFold', folds: 3 }, { type: 'combinatorial', groups: 4 }];

test(
  'on random walks with labels 30 rows long, at most 1 trial in 20 claims an edge, under any scheme',
  { timeout: 120_000 },
  async () => {
    const verdicts = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      for (const validation of SCHEMES) {
        const { models } = await train({
          instruments: { walk: { simulated: { rows: 15_000, signal: 0, seed } } },
          bars: { type: 'tick', threshold: 10 },
          events: { type: 'everyBar' },
          labels: { type: 'tripleBarrier', horizon: 30 },
          validation,
          models: { line: { type: 'logistic' }, trees: { type: 'gradientBoosting', trees: 20 } },
        });
        for (const { verdict, gains } of Object.values(models)) if (gains) verdicts.push(verdict);
      }
    }
    expect(verdicts).toHaveLength(SEEDS * SCHEMES.length * 2);
    expect(verdicts.filter((verdict) => verdict === 'edge').length).toBeLessThanOrEqual(verdicts.length / 20);
  },
);
