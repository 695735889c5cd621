import { BAND, COVERAGE, GAINS, METRICS, namesIn } from '#shared/results/explanations';
import type { Evaluation, Interval, Scores } from '#shared/results/scores';
import type { PageTable } from '../../controls/csv-text';

type Scored = Pick<Scores, 'metrics'> & Partial<Evaluation>;

function withBounds(
  title: string,
  estimate: number | null = null,
  interval?: Interval,
): [string, number | null][] {
  return [
    [title, estimate],
    [`${title}, low`, interval?.low ?? null],
    [`${title}, high`, interval?.high ?? null],
  ];
}

function scoresOf({
  metrics,
  intervals,
  gains = null,
  band,
  coverage,
}: Scored): Record<string, number | null> {
  return Object.fromEntries([
    ...namesIn(metrics).flatMap((name) => withBounds(METRICS[name].title, metrics[name], intervals?.[name])),
    ...(band ? withBounds(BAND.title, band.coverage, band.interval) : []),
    ...namesIn(gains).flatMap((name) =>
      withBounds(GAINS[name].title, gains?.[name]?.estimate, gains?.[name]),
    ),
    [COVERAGE.title, coverage ?? null],
  ]);
}

export function scoreNamed(scores: Scores, title: string): number | null {
  return scoresOf(scores)[title] ?? null;
}

/** Every model's scores on every part, each part with its baseline. */
export function scoresTable(parts: (readonly [string, [string, Scores][]])[]): PageTable {
  const lines = parts.flatMap(([part, scored]): Record<string, string | number | null>[] => {
    const { rows, baseline } = scored[0][1];
    return [
      ...scored.map(([model, one]) => ({
        Part: part,
        Model: model,
        Rows: one.rows,
        Verdict: one.verdict,
        ...scoresOf(one),
      })),
      { Part: part, Model: 'Baseline', Rows: rows, ...scoresOf({ metrics: baseline }) },
    ];
  });
  const names = [...new Set(lines.flatMap((line) => Object.keys(line)))];
  return {
    columns: {
      ...Object.fromEntries(names.map((name) => [name, 'number'])),
      Part: 'text',
      Model: 'text',
      Verdict: 'text',
    },
    rows: lines.map((line) => names.map((name) => line[name] ?? null)),
  };
}
