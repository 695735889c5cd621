import { axisY, barX, tickX, type PlotOptions } from '@observablehq/plot';
import { countText } from '../number-text';
import type { FoldPart, Role } from '../results/models';
import { MILLISECOND, type Micros } from '../time';
import { COLOURS } from './colours';
import { frame } from './frame';

const ROLE_COLOURS: Record<Role, string> = {
  train: COLOURS.muted,
  validation: COLOURS.accent,
  test: COLOURS.up,
};

const dateOf = (time: Micros): Date => new Date(time / MILLISECOND);

function countsText({ rows, purged }: FoldPart): string {
  return `${countText(rows)} rows${purged > 0 ? `, ${countText(purged)} purged` : ''}`;
}

/** The parts on a timeline, one to a line. The purged rows lie in the outlined gap before the next part. */
export function foldsPlot(parts: FoldPart[]): PlotOptions {
  const lines = parts.map((part, line) => ({ ...part, line, nextFrom: (parts.at(line + 1) ?? part).from }));
  const purged = lines.filter((part) => part.purged > 0 && part.nextFrom > part.to);
  const colour = ({ role }: FoldPart): string => ROLE_COLOURS[role];
  const from = (part: FoldPart): Date => dateOf(part.from);
  const to = (part: FoldPart): Date => dateOf(part.to);
  return {
    ...frame('The training, validation and test rows in time'),
    height: 58 + 26 * parts.length,
    marginTop: 6,
    marginBottom: 52,
    marginLeft: 70,
    marginRight: 160,
    x: { type: 'utc', label: 'Time (UTC)', labelAnchor: 'center', labelArrow: false, grid: true },
    y: { type: 'band', label: null, padding: 0.3 },
    marks: [
      axisY({ tickSize: 0, tickFormat: (line: number) => parts[line].role }),
      axisY({ anchor: 'right', tickSize: 0, tickFormat: (line: number) => countsText(parts[line]) }),
      barX(lines, { y: 'line', x1: from, x2: to, fill: colour }),
      // A part whose rows all share one time has no width.
      tickX(lines, { y: 'line', x: from, stroke: colour }),
      barX(purged, {
        y: 'line',
        x1: to,
        x2: (part) => dateOf(part.nextFrom),
        stroke: COLOURS.warning,
        strokeDasharray: '2 2',
      }),
    ],
  };
}
