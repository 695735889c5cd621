import type { StudyDocument } from '#shared/contract';
import type { Staleness } from '#shared/results/features';
import { DAY, HOUR, MINUTE, SECOND } from '#shared/time';
import type { LinePane } from '../../charts/line-pane';
import { call } from '../../state/engine';
import { frameText } from './frame-text';

const UNITS = Object.entries({ days: DAY, hours: HOUR, minutes: MINUTE });

export function columnPane(document: StudyDocument, column: string): LinePane {
  return {
    title: column,
    // Growing bars have values at events alone.
    styles: column.startsWith('growing_') ? { [column]: { colour: 'accent', stroke: 'dots' } } : undefined,
    fetch: (window) => call('featureLines', { document, column, ...window }),
  };
}

export function agePane(document: StudyDocument, staleness: Staleness): LinePane {
  const { instrument, timeframe, usualMost } = staleness;
  const [word, unit] = UNITS.find(([, length]) => (usualMost ?? 0) >= 2 * length) ?? ['seconds', SECOND];
  return {
    title: `${frameText(staleness)}, in ${word}`,
    styles: { age: { colour: 'warning' } },
    fetch: (window) => call('ageLines', { document, instrument, timeframe, unit, ...window }),
  };
}
