import type { StudyDocument } from '#shared/contract';
import type { StudyFile } from '#shared/schema/study';

/** The stages that follow every edit, in order, with the call that gives each and the settings that it adds. */
export const STEPS = {
  data: { call: 'data', title: 'Data', settings: ['instruments', 'target'] },
  bars: { call: 'bars', title: 'Bars', settings: ['bars'] },
  labels: { call: 'labels', title: 'Labels', settings: ['events', 'labels', 'weights', 'seed'] },
  features: { call: 'features', title: 'Features', settings: ['features'] },
  models: { call: 'trained', title: 'Models', settings: ['preprocess', 'validation', 'models'] },
} as const;
export type Step = keyof typeof STEPS;
export const ORDER = Object.keys(STEPS) as Step[];

/** Such features learn from the rows before the test part, and so depend on where it starts. */
const MAY_BE_FITTED = /fracDiff|garch/i;

/** The study without the settings of later steps, whose mistakes must not stop this one. */
export function upTo(step: Step, document: StudyDocument): StudyDocument {
  const later = ORDER.slice(ORDER.indexOf(step) + 1).flatMap((name): string[] => [...STEPS[name].settings]);
  const needsParts = step === 'features' && MAY_BE_FITTED.test(JSON.stringify(document.study.features ?? {}));
  const kept = Object.entries(document.study).filter(
    ([key]) => !later.includes(key) || (key === 'validation' && needsParts),
  );
  return { ...document, study: Object.fromEntries(kept) as StudyFile };
}

/** Whether two documents give the same result at a step. */
export function agreeAt(step: Step, one: StudyDocument, other: StudyDocument): boolean {
  const textOf = (document: StudyDocument): string => JSON.stringify(upTo(step, document).study);
  const readsLabels = ORDER.indexOf(step) >= ORDER.indexOf('labels');
  if (readsLabels && one.labelsRevision !== other.labelsRevision) return false;
  return one.folder === other.folder && textOf(one) === textOf(other);
}

export function stepOfSetting(setting: string): Step | undefined {
  const [key] = setting.split('.');
  return ORDER.find((step) => STEPS[step].settings.some((name) => name === key));
}
