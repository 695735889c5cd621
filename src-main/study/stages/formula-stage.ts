import type { Formula } from '#quant/formulas/formula-error';
import { columnsRead } from '#quant/formulas/schedule';
import { type FormulaPlan, computeFormula, planFormula } from '#quant/formulas/single-formula';
import { formulaContext, frameInputs, inputsKey } from '../features/frame-inputs';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { barsStage } from './bars-stage';

export interface FormulaValues extends Pick<FormulaPlan, 'warmUp'> {
  /** One for each of the study's bars, NaN where it is missing. */
  values: Float64Array;
  /** A bar's value is known at the close of the bar this many later. */
  lead: number;
}

/** One formula on the study's bars. It may name any column of any instrument. */
export function formulaStage(
  loaded: LoadedStudy,
  formula: Formula,
  { allowLead }: { allowLead: boolean },
): Stage<FormulaValues> {
  const frame = { instrument: loaded.study.target, timeframe: null };
  const role = allowLead ? 'label' : 'side';
  const plan = planFormula(formula, { ...formulaContext(loaded, frame.instrument), role });
  const names = columnsRead(plan);
  return loaded.services.cache.stage({
    name: `formula ${formula.setting}`,
    inputs: [inputsKey(loaded, frame, names), plan],
    async compute(job) {
      const { closeTime } = (await barsStage(loaded).get(job)).bars;
      const values = computeFormula(plan, await frameInputs(loaded, frame, names, closeTime, job));
      return { values, lead: plan.reach, warmUp: plan.warmUp };
    },
  });
}
