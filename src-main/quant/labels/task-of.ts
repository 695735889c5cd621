import type { Task } from '#shared/results/labels';
import type { LabelSettings } from '#shared/schema/labels';
import { classesOf } from '../formulas/classes-of';
import { parseFormula } from '../formulas/parse';

/** It follows from the settings alone, so that more data never changes it. */
export function taskOf(settings: LabelSettings): Task {
  if (settings.type === 'formula') {
    const syntax = parseFormula({ name: 'label', text: settings.formula, setting: 'labels.formula' });
    return settings.task ?? (classesOf(syntax) ? 'classification' : 'regression');
  }
  const isNumber = settings.type === 'forwardMean' || ('output' in settings && settings.output === 'number');
  return isNumber ? 'regression' : 'classification';
}
