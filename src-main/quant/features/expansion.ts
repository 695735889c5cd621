import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { FullStudy } from '#shared/schema/study';
import { durationMicros } from '#shared/time';
import type { Formula } from '../formulas/formula-error';
import { inputsOf, usesPeriod } from '../formulas/inputs-of';
import { parseFormula } from '../formulas/parse';
import { type FeaturePlan, planFeatures } from '../formulas/plan';
import type { FormulaContext } from '../formulas/scope';
import { type Frame, splitName } from '../markets/frame';

const MOST_COLUMNS = 5000;
const DATASET_COLUMNS = ['bar', 'time', 'label', 'weight', 'known_time'];

export interface ExpandedColumn {
  name: string;
  formula: Formula;
  /** Its places among the expansion's frames, and among the results of that frame's plan. */
  frame: number;
  result: number;
  shift: number;
}

export interface PlannedFrame extends Frame {
  plan: FeaturePlan;
}

export interface Expansion {
  frames: PlannedFrame[];
  columns: ExpandedColumn[];
}

type ContextOf = (instrument: string) => Omit<FormulaContext, 'role'>;

export function formulasOf(formulas: Record<string, string>): Formula[] {
  return Object.entries(formulas).map(([name, text]) => ({
    name,
    text,
    setting: `features.formulas.${name}`,
  }));
}

function namesNoInstrument(formula: Formula, instruments: string[]): boolean {
  return !inputsOf(parseFormula(formula)).some((name) => splitName(name, instruments).instrument);
}

function distinctTimeframes(timeframes: string[]): string[] {
  const lengths = timeframes.map(durationMicros);
  return timeframes.filter((_, at) => lengths.indexOf(lengths[at]) === at);
}

function checkCount(count: number): void {
  if (count <= MOST_COLUMNS) return;
  throw new InputError(
    `The features have ${countText(count)} columns, more than ${countText(MOST_COLUMNS)}. Use fewer formulas, periods, timeframes, shifts or instruments.`,
    'features',
  );
}

/** SQL and Parquet readers take names that differ only in letter case for the same. */
function checkNames(columns: ExpandedColumn[]): void {
  const owners = new Map(DATASET_COLUMNS.map((name) => [name, `the data set's own column "${name}"`]));
  for (const { name, formula } of columns) {
    const owner = owners.get(name.toLowerCase());
    if (owner)
      throw new InputError(
        `The column "${name}" has the same name as ${owner}. Rename the formula.`,
        formula.setting,
      );
    owners.set(name.toLowerCase(), `"${name}" of the formula "${formula.name}"`);
  }
}

/** The target has had the same formulas, so a mistake here is in what this instrument lacks. */
function planInformative(instrument: string, plan: () => FeaturePlan): FeaturePlan {
  try {
    return plan();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`For the informative instrument ${instrument}: ${error.message}`, error.setting);
  }
}

function columnsOf(frames: PlannedFrame[], target: string, shifts: number): ExpandedColumn[] {
  const places = frames.map(
    ({ plan }) => new Map(plan.results.map(({ name, formula }, at) => [`${formula.name} ${name}`, at])),
  );
  return frames[0].plan.results.flatMap(({ name, formula }) =>
    frames.flatMap(({ instrument, timeframe }, frame) => {
      const result = places[frame].get(`${formula.name} ${name}`);
      if (result === undefined) return [];
      return Array.from({ length: shifts + 1 }, (_, shift) => {
        const parts = [name, instrument !== target && instrument, timeframe, shift > 0 && `shift${shift}`];
        return { name: parts.filter(Boolean).join('_'), formula, frame, result, shift };
      });
    }),
  );
}

/** Formulas × periods × instruments × timeframes × shifts, in that order. The first frame is the study's own bars. */
export function expandFeatures(
  { features: settings, instruments, target }: Pick<FullStudy, 'features' | 'instruments' | 'target'>,
  contextOf: ContextOf,
): Expansion {
  const formulas = formulasOf(settings.formulas);
  const repeated = formulas.filter((formula) => namesNoInstrument(formula, Object.keys(instruments)));
  const periods = [...new Set(settings.periods)];
  const timeframes = [null, ...distinctTimeframes(settings.timeframes)];
  const others = [...new Set(settings.informative)].filter((name) => name !== target && repeated.length > 0);

  const resultsOf = (some: Formula[]): number =>
    some.reduce((sum, formula) => sum + (usesPeriod(parseFormula(formula)) ? periods.length : 1), 0);
  const results = resultsOf(formulas) + others.length * resultsOf(repeated);
  checkCount(results * timeframes.length * (settings.shifts + 1));

  const frames = [target, ...others].flatMap((instrument) => {
    const planOf = (some: Formula[]): FeaturePlan => planFeatures(some, periods, contextOf(instrument));
    const plan =
      instrument === target ? planOf(formulas) : planInformative(instrument, () => planOf(repeated));
    return timeframes.map((timeframe) => ({ instrument, timeframe, plan }));
  });
  const columns = columnsOf(frames, target, settings.shifts);
  checkNames(columns);
  return { frames, columns };
}
