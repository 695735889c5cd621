import { barX, text, tickX, type PlotOptions } from '@observablehq/plot';
import { groups, sum } from 'd3-array';
import { countText } from '../number-text';
import type { FoldSpan } from '../results/models';
import { MILLISECOND, type Micros } from '../time';
import { COLOURS } from './colours';
import { frame } from './frame';

const ROLES: Record<FoldSpan['role'], { colour: string; opacity: number }> = {
  train: { colour: COLOURS.muted, opacity: 0.4 },
  validation: { colour: COLOURS.accent, opacity: 1 },
  test: { colour: COLOURS.up, opacity: 1 },
  purged: { colour: COLOURS.warning, opacity: 1 },
};
const MOST_NAMED_FOLDS = 8;
const KEY_PIXELS = 150;

const dateOf = (time: Micros): Date => new Date(time / MILLISECOND);

/** Each fold on a timeline. Purged rows have an edge, so that even a few of them show. */
export function foldsPlot(spans: FoldSpan[]): PlotOptions {
  const folds = spans[spans.length - 1].fold + 1;
  const colour = ({ role }: FoldSpan): string => ROLES[role].colour;
  const extent = {
    y: 'fold',
    x1: ({ from }: FoldSpan) => dateOf(from),
    x2: ({ to }: FoldSpan) => dateOf(to),
  };
  const title = ({ fold, role, rows }: FoldSpan): string => `Fold ${fold}: ${countText(rows)} ${role} rows`;
  const key = groups(spans, ({ role }) => role).map(([role, own], place) => {
    const rows = sum(own, (span) => span.rows) / new Set(own.map(({ fold }) => fold)).size;
    const words = `■ ${role} ${folds > 1 ? '≈ ' : ''}${countText(rows)}`;
    return text([words], {
      frameAnchor: 'top-left',
      dx: place * KEY_PIXELS,
      dy: -18,
      fill: ROLES[role].colour,
    });
  });
  return {
    ...frame('The training, validation, purged and test rows of each fold in time'),
    height: Math.min(420, 90 + 22 * folds),
    marginBottom: 52,
    x: { type: 'utc', label: 'Time (UTC)', labelAnchor: 'center', labelArrow: false, grid: true },
    y: {
      type: 'band',
      label: 'Fold',
      padding: 0.25,
      round: false,
      tickSize: 0,
      tickFormat: (fold: number) => (fold % Math.ceil(folds / MOST_NAMED_FOLDS) === 0 ? String(fold) : ''),
    },
    color: { type: 'identity' },
    opacity: { type: 'identity' },
    marks: [
      barX(spans, {
        ...extent,
        fill: colour,
        fillOpacity: ({ role }: FoldSpan) => ROLES[role].opacity,
        title,
      }),
      tickX(
        spans.filter(({ role, from, to }) => role === 'purged' || from === to),
        { y: 'fold', x: extent.x1, stroke: colour, strokeWidth: 2, insetTop: -2, insetBottom: -2, title },
      ),
      ...key,
    ],
  };
}
