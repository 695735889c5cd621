import { BASELINE, GAIN_NAMES, GAINS, METRIC_NAMES, METRICS } from '#shared/results/explanations';
import type { Evaluation } from '#shared/results/models';
import type { PageTable } from '../../controls/csv-text';

type Scored = Pick<Evaluation, 'metrics'> & Partial<Pick<Evaluation, 'gains'>>;

function scoresOf({ metrics, gains }: Scored): Record<string, number | null> {
  return Object.fromEntries([
    ...METRIC_NAMES.map((name) => [METRICS[name].title, metrics[name]]),
    ...GAIN_NAMES.flatMap((name) => [
      [GAINS[name].title, gains?.[name].estimate ?? null],
      [`${GAINS[name].title}, low`, gains?.[name].low ?? null],
      [`${GAINS[name].title}, high`, gains?.[name].high ?? null],
    ]),
  ]);
}

export function scoreNamed(evaluation: Evaluation, title: string): number | null {
  return scoresOf(evaluation)[title];
}

/** Every model's scores on every part, each part with its baseline. */
export function scoresTable(parts: (readonly [string, [string, Evaluation][]])[]): PageTable {
  const lines = parts.flatMap(([part, scored]) => {
    const { rows, baseline } = scored[0][1];
    const all: [string, Scored][] = [...scored, [BASELINE.title, { metrics: baseline }]];
    return all.map(([model, one]) => ({ Part: part, Model: model, Rows: rows, ...scoresOf(one) }));
  });
  const numbers = Object.keys(lines[0] ?? {}).map((name) => [name, 'number']);
  return {
    columns: { ...Object.fromEntries(numbers), Part: 'text', Model: 'text' },
    rows: lines.map((line) => Object.values(line)),
  };
}
