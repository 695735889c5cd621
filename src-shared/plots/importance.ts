import { barX, ruleX, ruleY, type PlotOptions } from '@observablehq/plot';
import type { Importance } from '../results/models';
import { COLOURS } from './colours';
import { frame } from './frame';
import { labelText } from './label-text';

const MOST_NAMES = 15;
const LINE_PIXELS = 16;
const LONGEST_NAME = 22;
const LETTER_PIXELS = 6.4;

function rankedPlot(description: string, label: string, names: string[], options: PlotOptions): PlotOptions {
  const shortened = (name: string): string =>
    name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
  return {
    ...frame(description),
    height: 50 + LINE_PIXELS * names.length,
    marginTop: 6,
    marginLeft: 12 + LETTER_PIXELS * Math.max(4, ...names.map((name) => shortened(name).length)),
    y: { label: null, domain: names, tickSize: 0, tickFormat: shortened, padding: 0.25 },
    ...options,
    x: { label, labelAnchor: 'center', labelArrow: false, grid: true, ticks: 4, ...options.x },
    marks: [...(options.marks ?? []), ruleX([0])],
  };
}

/** A bar is solid where its whole interval is above 0. */
export function permutationPlot(all: Importance['permutation']): PlotOptions {
  const shown = all.slice(0, MOST_NAMES);
  return rankedPlot(
    'Permutation importance of each formula',
    'Rise in held-out loss',
    shown.map(({ name }) => name),
    {
      x: { tickFormat: '.3~g' },
      opacity: { type: 'identity' },
      marks: [
        barX(shown, {
          y: 'name',
          x: 'estimate',
          fill: COLOURS.accent,
          fillOpacity: ({ low = 0 }) => (low > 0 ? 1 : 0.35),
        }),
        ruleY(shown, { y: 'name', x1: 'low', x2: 'high' }),
      ],
    },
  );
}

export function gainImportancePlot(all: NonNullable<Importance['gain']>): PlotOptions {
  const shown = all.slice(0, MOST_NAMES);
  return rankedPlot(
    'Gain importance of each formula',
    'Share of the gain',
    shown.map(({ name }) => name),
    {
      x: { tickFormat: '.0%' },
      marks: [barX(shown, { y: 'name', x: 'share', fill: COLOURS.accent })],
    },
  );
}

/** With several scores, each has its own panel. */
export function coefficientsPlot({ labels, columns }: NonNullable<Importance['coefficients']>): PlotOptions {
  const shown = columns.slice(0, MOST_NAMES);
  const bars = shown.flatMap(({ name, values }) =>
    values.map((value, score) => ({ name, value, label: labels[score] })),
  );
  const hasPanels = labels.length > 1;
  return rankedPlot(
    'Standardised coefficients',
    'Change in the score for one deviation',
    shown.map(({ name }) => name),
    {
      ...(hasPanels && {
        marginTop: 20,
        fx: { label: null, tickFormat: labelText, padding: 0.15 },
        x: { ticks: 3, nice: true },
      }),
      color: { type: 'identity' },
      marks: [
        barX(bars, {
          y: 'name',
          x: 'value',
          fx: hasPanels ? 'label' : undefined,
          fill: ({ value }) => (value < 0 ? COLOURS.down : COLOURS.up),
        }),
      ],
    },
  );
}
