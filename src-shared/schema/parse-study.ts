import { didYouMean } from '../did-you-mean';
import { InputError } from '../input-error';
import { parseSettings } from './parse-settings';
import { STUDY_FORMAT, type Study, studySchema } from './study';

/** Checks a study and fills in the defaults that need no data. */
export function parseStudy(json: unknown): Study & { target: string } {
  const format = (json as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > STUDY_FORMAT) {
    throw new InputError(
      `format is ${format}, and this version reads ${STUDY_FORMAT}. Update Tickwright.`,
      'format',
    );
  }
  const study = parseSettings(studySchema, json, 'The study');
  const names = Object.keys(study.instruments);
  const { target = names[0] } = study;
  const requireInstrument = (name: string, setting: string): void => {
    if (names.includes(name)) return;
    const message = `${setting} "${name}" is not one of the instruments. ${didYouMean(name, names)}`;
    throw new InputError(message, setting);
  };
  requireInstrument(target, 'target');
  for (const name of study.features.informative) requireInstrument(name, 'features.informative');
  return { ...study, target };
}
