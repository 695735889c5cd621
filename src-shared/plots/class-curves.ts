import { dot, line, ruleY, text, type Markish, type PlotOptions } from '@observablehq/plot';
import { extent, sum } from 'd3-array';
import type { ClassDetail } from '../results/scores';
import { COLOURS } from './colours';
import { frame } from './frame';
import { labelText } from './label-text';

const DASHES = ['none', '5 3', '1.5 2.5'];
const GUESS = { stroke: COLOURS.muted, strokeOpacity: 0.5, strokeWidth: 1 };
const UNIT = { domain: [0, 1], grid: true, ticks: 4, labelArrow: false };

interface Styled extends ClassDetail {
  style: { stroke: string; strokeDasharray: string };
}

/** Of two classes only the larger, as the other's curves mirror it. */
function drawn(perClass: ClassDetail[]): Styled[] {
  return (perClass.length === 2 ? perClass.slice(1) : perClass)
    .filter(({ curve }) => curve.length > 0)
    .reverse()
    .map((own, place) => {
      const stroke = own.label > 0 ? COLOURS.up : own.label < 0 ? COLOURS.down : COLOURS.muted;
      return { ...own, style: { stroke, strokeDasharray: DASHES[place % DASHES.length] } };
    });
}

function classPlot(
  description: string,
  classes: Styled[],
  options: PlotOptions,
  marksOf: (own: Styled) => Markish[],
): PlotOptions {
  const key = classes.map(({ label, style }, place) =>
    text([`${['──', '╌╌', '┈┈'][place % DASHES.length]} ${labelText(label)}`], {
      frameAnchor: 'top-right',
      dx: -46 * (classes.length - 1 - place),
      dy: -18,
      fill: style.stroke,
    }),
  );
  return {
    ...frame(description),
    height: 240,
    marginLeft: 38,
    ...options,
    marks: [...(options.marks ?? []), ...classes.flatMap(marksOf), ...key],
  };
}

const diagonal = (from: number, to: number): Markish =>
  line(
    [from, to].map((value) => [value, value]),
    GUESS,
  );

export function rocPlot(perClass: ClassDetail[]): PlotOptions {
  return classPlot(
    'The ROC curve of each class against the rest',
    drawn(perClass),
    {
      x: { ...UNIT, label: 'False positive rate', labelAnchor: 'center' },
      y: { ...UNIT, label: 'Recall' },
      marks: [diagonal(0, 1)],
    },
    ({ curve, style }) => [
      line([{ falseRate: 0, recall: 0 }, ...curve], { x: 'falseRate', y: 'recall', ...style }),
    ],
  );
}

/** The faint line is what a guess gives: the class's share of the rows. */
export function precisionRecallPlot(perClass: ClassDetail[]): PlotOptions {
  const total = sum(perClass, ({ rows }) => rows);
  return classPlot(
    'Precision by recall, of each class against the rest',
    drawn(perClass),
    { x: { ...UNIT, label: 'Recall', labelAnchor: 'center' }, y: { ...UNIT, label: 'Precision' } },
    ({ curve, rows, style }) => [
      ruleY([rows / total], { ...GUESS, stroke: style.stroke }),
      // The very first point rests on a single row.
      line(curve.slice(curve.length > 2 ? 1 : 0), { x: 'recall', y: 'precision', ...style }),
    ],
  );
}

export function calibrationPlot(perClass: ClassDetail[]): PlotOptions {
  const classes = drawn(perClass);
  const [low = 0, high = 1] = extent(
    classes.flatMap(({ calibration }) => calibration.flatMap((bin) => [bin.probability, bin.share])),
  );
  const domain = [Math.max(0, low - 0.03), Math.min(1, high + 0.03)];
  const place = { x: 'probability', y: 'share' };
  return classPlot(
    'The share of rows in each class, by the probability that they were given',
    classes,
    {
      x: { ...UNIT, domain, label: 'Probability given', labelAnchor: 'center' },
      y: { ...UNIT, domain, label: 'Share in class' },
      marks: [diagonal(domain[0], domain[1])],
    },
    ({ calibration, style }) => [
      line(calibration, { ...place, ...style }),
      dot(calibration, { ...place, r: 2, fill: style.stroke }),
    ],
  );
}
