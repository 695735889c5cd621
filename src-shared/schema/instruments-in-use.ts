import { instrumentsNamed } from '../instrument-names';
import { sequenceOf } from '../sequence-layout';
import { isSignalsFile } from './signals';
import type { Study } from './study';

/** The settings of labels that hold a formula, each with its text. */
export function labelFormulas(labels: object = {}): [setting: string, text: string][] {
  return Object.entries(labels).filter(
    ([setting, text]) =>
      ['formula', 'series', 'side'].includes(setting) &&
      typeof text === 'string' &&
      !(setting === 'side' && isSignalsFile(text)),
  );
}

/** The target, then each instrument that `informative` or any formula names. The others' files are never opened. */
export function instrumentsInUse(study: Study & { target: string }): string[] {
  const { instruments, target, features, labels, models = {} } = study;
  const ofWindows = Object.values(models).flatMap((model) =>
    Object.entries(sequenceOf(model)?.formulas ?? {}),
  );
  const formulas = [...Object.entries(features.formulas ?? {}), ...labelFormulas(labels), ...ofWindows];
  const named = [...formulas.flatMap(([, text]) => instrumentsNamed(text)), ...features.informative];
  return [...new Set([target, ...Object.keys(instruments).filter((name) => named.includes(name))])];
}
