import { max } from 'd3-array';
import { TURNS } from '#quant/explore/label-association';
import { featureValues } from '#quant/features/feature-column';
import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { Association, Measure, Ranking } from '#shared/results/explore';
import type { LoadedStudy } from '../load-study';
import { associationTask } from '../pool/explore-tasks';
import type { Stage } from '../stage-cache';
import { eachColumn } from './each-column';
import { LABEL } from './explored-table';
import {
  analysisStage,
  completeRows,
  namedColumns,
  notesOn,
  onCompleteRows,
  withoutLabel,
} from './selection';

const FEWEST_ROWS = 30;
const MOST_CELLS = 20_000_000;
/** MIC's rows and turns, by the most columns that they keep quick. */
const MIC_EFFORTS = [
  { columns: 100, micRows: 1000, micTurns: 19 },
  { columns: 400, micRows: 500, micTurns: 19 },
  { columns: Infinity, micRows: 500, micTurns: 4 },
];

export function rankingStage(loaded: LoadedStudy, names?: string[]): Stage<Ranking> {
  return analysisStage<Ranking>(loaded, 'ranking', { of: 'features', columns: names }, async (table, job) => {
    const label = namedColumns(table, [LABEL]);
    const unlocked = completeRows(table, label).length;
    if (unlocked < FEWEST_ROWS) {
      const notes = [
        ...notesOn(table, label),
        `A ranking needs ${FEWEST_ROWS} such rows. Add data or events.`,
      ];
      return { rows: unlocked, columns: [], luck: null, notes };
    }
    const features = names
      ? namedColumns(table, names).filter((one) => one !== label[0])
      : withoutLabel(table);
    if (features.length === 0) throw new InputError('Only the label is chosen. Choose a feature to rank.');
    const most = Math.floor(MOST_CELLS / features.length);
    const { columns, rows, notes } = onCompleteRows(table, [...label, ...features], most);
    const [{ micRows, micTurns }] = MIC_EFFORTS.filter((effort) => features.length <= effort.columns);
    const settings = { label: featureValues(columns[0]), isClass: table.isClass === true, micRows, micTurns };
    const work = { task: associationTask, settings, doing: 'Ranking features' };
    const measured = await eachColumn(loaded, work, columns.slice(1), job);

    const luckAt = (measure: Measure): number => max(measured, (one) => one.luck[measure]) ?? 0;
    const luck = {
      correlation: luckAt('correlation'),
      information: luckAt('information'),
      mic: luckAt('mic'),
    };
    // Information grows as the square of a weak correlation, so its root is on the same scale.
    const timesLuck = ({ correlation, information }: Association): number =>
      Math.max(Math.abs(correlation) / luck.correlation || 0, Math.sqrt(information / luck.information) || 0);
    return {
      rows,
      columns: measured
        .map(({ found }, at) => ({ name: features[at].name, ...found, beatsLuck: timesLuck(found) > 1 }))
        .sort((one, other) => timesLuck(other) - timesLuck(one)),
      luck,
      notes: [
        ...notes.slice(1),
        `Luck is the best score of any of these ${countText(features.length)} columns against the labels moved out of step, ${TURNS} times. That keeps the labels' overlap, and unrelated columns beat it on correlation or information in about 1 study of 20.`,
        `MIC uses ${rows > micRows ? `${countText(micRows)} evenly spread` : 'all the'} rows and ${micTurns} such moves, so unrelated columns beat its luck in 1 study of ${micTurns + 1}.`,
      ],
    };
  });
}
