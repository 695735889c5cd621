import type { Session } from '#shared/schema/instrument';
import type { Formula } from './formula-error';
import type { Graph } from './graph';

/** Columns of one length, by name, with an entry for each bar. A name such as `eth.close` is a key like any other. */
export type FormulaInputs = Record<string, Float64Array> & { closeTime: Float64Array };

/** What calendar functions read the bar's closing time by. */
export interface Calendar {
  timeZone: string;
  session: Session | null;
}

/** What a formula may say. */
export interface FormulaContext {
  /** Only a label may look ahead, and only a feature may have parameters that are fitted in the fold. */
  role: 'feature' | 'label' | 'side';
  /** The inputs that may be named. Another instrument's are aligned to these bars, and windows count these bars. */
  columns: readonly string[];
  calendar: Calendar;
}

export interface Scope extends FormulaContext {
  formula: Formula;
  graph: Graph;
  /** Gives the value of `period`, where there is one. It is called only if the formula uses it. */
  period?(): number;
}
