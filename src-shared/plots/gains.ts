import { dot, ruleX, ruleY, type PlotOptions } from '@observablehq/plot';
import { GAINS, namesIn } from '../results/explanations';
import type { Gains, Interval } from '../results/scores';
import { COLOURS } from './colours';
import { frame } from './frame';

/** On an axis of no extent, Plot would draw an interval of exactly 0 across the whole width. */
const LEAST_REACH = 0.005;

/** One model's gains with their intervals. The dot is filled where the whole interval is above 0. */
export function gainsPlot(gains: Gains): PlotOptions {
  const lines = Object.values(gains).map((gain, at) => ({ ...gain, title: GAINS[namesIn(gains)[at]].title }));
  const stroke = ({ low }: Interval): string => (low > 0 ? COLOURS.up : COLOURS.muted);
  const fill = ({ low }: Interval): string => (low > 0 ? COLOURS.up : COLOURS.background);
  return {
    ...frame('Gains over the baseline, with their 95% intervals'),
    height: 140,
    marginTop: 6,
    marginLeft: 92,
    x: {
      label: 'Gain and 95% interval (above 0 is better)',
      labelAnchor: 'center',
      labelArrow: false,
      grid: true,
      domain: [
        Math.min(-LEAST_REACH, ...lines.map(({ low }) => low)),
        Math.max(LEAST_REACH, ...lines.map(({ high }) => high)),
      ],
      nice: true,
      inset: 8,
    },
    y: { label: null, domain: lines.map(({ title }) => title), tickSize: 0 },
    marks: [
      ruleX([0]),
      ruleY(lines, { y: 'title', x1: 'low', x2: 'high', stroke, strokeWidth: 2 }),
      dot(lines, { y: 'title', x: 'estimate', r: 4, stroke, fill }),
    ],
  };
}
