import type { Study } from './study';

const BEFORE_A_DOT = /(?<=`)[^`]+(?=`\.)|(?<![\p{L}\p{N}_])[\p{L}\p{N}_]+(?=\.)/gu;

function textsIn(settings: unknown): string[] {
  if (typeof settings === 'string') return [settings];
  return typeof settings === 'object' && settings !== null ? Object.values(settings).flatMap(textsIn) : [];
}

/** The target, then each instrument that `informative` or any formula names. The others' files are never opened. */
export function instrumentsInUse(study: Study & { target: string }): string[] {
  const { instruments, target, features, labels } = study;
  const named = textsIn([features.formulas, labels]).flatMap((text) => text.match(BEFORE_A_DOT) ?? []);
  const isNamed = (name: string): boolean => named.includes(name) || features.informative.includes(name);
  return [...new Set([target, ...Object.keys(instruments).filter(isNamed)])];
}
