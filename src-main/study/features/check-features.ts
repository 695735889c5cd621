import { expandFeatures, formulasOf } from '#quant/features/expansion';
import { inputsOf } from '#quant/formulas/inputs-of';
import { parseFormula } from '#quant/formulas/parse';
import type { Study } from '#shared/schema/study';

/** Finds the mistakes that need no data. Any name may yet turn out to be a column of a file. */
export function checkFeatures(study: Study & { target: string }): void {
  const { formulas } = study.features;
  if (!formulas) return;
  const columns = formulasOf(formulas).flatMap((formula) => inputsOf(parseFormula(formula)));
  expandFeatures({ ...study, features: { ...study.features, formulas } }, () => ({
    columns,
    calendar: { timeZone: 'UTC', session: null },
  }));
}
