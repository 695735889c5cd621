import { resolve } from 'node:path';
import { signalSides } from '#quant/events/signals';
import type { Series } from '#quant/labels/labels';
import { type SignalsReading, isSignalsFile } from '#shared/schema/signals';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { formulaStage } from './formula-stage';
import { signalsStage } from './signals-stage';

export interface LabelSeries extends Series {
  /** What was assumed in reading a file. */
  warnings?: string[];
}

function sidesStage(loaded: LoadedStudy, file: string, own: SignalsReading = {}): Stage<LabelSeries> {
  const { study, document } = loaded;
  const { events } = study;
  const isEventsFile =
    events.type === 'signals' && resolve(document.folder, events.file) === resolve(document.folder, file);
  const read = signalsStage(loaded, {
    file,
    reading: isEventsFile ? events : own,
    needsSides: true,
    paths: { file: 'labels.side', reading: isEventsFile ? 'events' : 'labels.sideFile' },
  });
  return loaded.services.cache.stage({
    name: 'sides',
    inputs: [read.key],
    async compute(job) {
      const signals = await read.get(job);
      return { values: signalSides(signals, signals.bars), lead: 0, warnings: signals.warnings };
    },
  });
}

/** The formula or the file that the label settings name, if they do, as a value for each bar. */
export function labelSeriesStage(loaded: LoadedStudy): Stage<LabelSeries> | undefined {
  const settings = loaded.study.labels;
  const formula = (name: string, text: string): Stage<Series> =>
    formulaStage(loaded, { name, text, setting: `labels.${name}` }, { allowLead: name === 'formula' });
  if (settings.type === 'formula') return formula('formula', settings.formula);
  if (settings.type === 'forwardMean') return formula('series', settings.series);
  if (settings.type !== 'tripleBarrier' || settings.side === undefined) return undefined;
  const { side, sideFile } = settings;
  return isSignalsFile(side) ? sidesStage(loaded, side, sideFile) : formula('side', side);
}
