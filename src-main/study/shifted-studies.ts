import type { LoadedStudy } from './load-study';
import { NO_MANUAL_LABELS } from './manual/study-edits';

/**
 * The study again for each shifted copy of its bars that it asks for, at evenly spaced offsets. Any stage works on
 * them. They share their ticks with the study itself, so their rows may only ever be trained on.
 */
export function shiftedStudies(loaded: LoadedStudy): LoadedStudy[] {
  const { study, services } = loaded;
  if (study.bars.type === 'source') return [];
  const { shifted = 0, offset = 0, ...bars } = study.bars;
  return Array.from({ length: shifted }, (_, copy) => ({
    ...loaded,
    // Manual labels were made on the study's own bars.
    manual: NO_MANUAL_LABELS,
    services: { ...services, cache: services.cache.apart(`shifted ${copy}`) },
    study: { ...study, bars: { ...bars, offset: (offset + (copy + 1) / (shifted + 1)) % 1 } },
  }));
}
