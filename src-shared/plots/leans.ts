import { dot, line, text, type PlotOptions } from '@observablehq/plot';
import { LEANS, type LeanPoint } from '../results/leans';
import { isoTime } from '../time';
import { COLOURS } from './colours';
import { frame } from './frame';

const STYLES = {
  Up: { fill: COLOURS.up, symbol: 'triangle', key: '▲ leans up' },
  Down: { fill: COLOURS.down, symbol: 'circle', key: '● leans down' },
  Rejected: { fill: COLOURS.warning, symbol: 'square', key: '■ rejected' },
};
const KEY_PIXELS = 100;

/** The points are evenly spaced, as bars are, so that nights and weekends take no room. */
export function leansPlot(points: LeanPoint[]): PlotOptions {
  const placed = points.map((point, place) => ({ ...point, place }));
  const timeText = (place: number): string =>
    place in points ? isoTime(points[place].time).slice(0, 16).replace('T', ' ') : '';
  return {
    ...frame('The price at the validation rows, and the way that the model leaned'),
    height: 260,
    marginLeft: 60,
    x: { label: 'Time (UTC)', labelAnchor: 'center', labelArrow: false, ticks: 5, tickFormat: timeText },
    y: { label: 'Close', labelArrow: false, grid: true, nice: true, ticks: 5 },
    marks: [
      line(placed, { x: 'place', y: 'close', stroke: COLOURS.muted, strokeWidth: 1 }),
      ...LEANS.flatMap((name, at) => {
        const { fill, symbol, key } = STYLES[name];
        const own = placed.filter(({ lean }) => lean === name);
        if (own.length === 0) return [];
        return [
          dot(own, { x: 'place', y: 'close', r: 2.2, fill, symbol }),
          text([key], { frameAnchor: 'top-left', dx: (at + 0.5) * KEY_PIXELS, dy: -18, fill }),
        ];
      }),
    ],
  };
}
