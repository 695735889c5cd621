import { FORMULA_COLUMNS } from '#quant/formulas/operation';
import type { FormulaContext, FormulaInputs } from '#quant/formulas/scope';
import { valuesAt } from '#quant/markets/as-of';
import { type Frame, splitName } from '#quant/markets/frame';
import type { Job } from '#shared/job';
import { splitClock } from '#shared/schema/clock';
import type { LoadedStudy } from '../load-study';
import { barColumnNames, barColumnsStage } from '../stages/bar-columns-stage';
import { asTarget, frameBars } from './frame-bars';
import { latestBars } from './latest-bars';

function columnNames(loaded: LoadedStudy, instrument: string): string[] {
  return [...FORMULA_COLUMNS, ...barColumnNames(asTarget(loaded, instrument)).map(({ name }) => name)];
}

/** What a formula on an instrument's bars may name. */
export function formulaContext(loaded: LoadedStudy, instrument: string): Omit<FormulaContext, 'role'> {
  const { market, report } = loaded.instruments[instrument];
  // An instrument that no formula names is not loaded, but a misspelling of it should still be recognised.
  const dotted = Object.keys(loaded.study.instruments).flatMap((name) =>
    (Object.hasOwn(loaded.instruments, name) ? columnNames(loaded, name) : FORMULA_COLUMNS).map(
      (column) => `${name}.${column}`,
    ),
  );
  return {
    columns: [...columnNames(loaded, instrument), ...dotted],
    calendar: {
      timeZone: market.session?.timeZone ?? splitClock(report.timeZone).zone,
      session: market.session,
    },
  };
}

/** The other instruments among the names that a frame's formulas read, each at the frame's timeframe. */
export function joinedFrames(loaded: LoadedStudy, frame: Frame, names: string[]): Frame[] {
  const named = names.flatMap((name) => splitName(name, Object.keys(loaded.instruments)).instrument ?? []);
  return [...new Set(named)]
    .filter((instrument) => instrument !== frame.instrument)
    .map((instrument) => ({ instrument, timeframe: frame.timeframe }));
}

/** Changes whenever `frameInputs` does. */
export function inputsKey(loaded: LoadedStudy, frame: Frame, names: string[]): unknown {
  return [frame, ...joinedFrames(loaded, frame, names)].map((one) => [one, frameBars(loaded, one).key]);
}

async function columnsOf(
  loaded: LoadedStudy,
  frame: Frame,
  names: string[],
  job: Job,
): Promise<FormulaInputs> {
  const stage = frameBars(loaded, frame);
  const fromTicks = names.filter((name) => name !== 'closeTime' && !FORMULA_COLUMNS.includes(name));
  const { bars } = await stage.get(job);
  return {
    ...bars,
    ...(await barColumnsStage(asTarget(loaded, frame.instrument), stage, fromTicks).get(job)),
  };
}

/** The named columns on each of a frame's bars. Another instrument's hold its latest value known at the bar's time in `times`. */
export async function frameInputs(
  loaded: LoadedStudy,
  frame: Frame,
  names: string[],
  times: Float64Array,
  job: Job,
): Promise<FormulaInputs> {
  const { closeTime } = (await frameBars(loaded, frame).get(job)).bars;
  const parts = names.map((name) => ({ name, ...splitName(name, Object.keys(loaded.instruments)) }));
  const inputs: FormulaInputs = { closeTime };
  for (const source of [frame, ...joinedFrames(loaded, frame, names)]) {
    const wanted = parts.filter(({ instrument = frame.instrument }) => instrument === source.instrument);
    const columns = await columnsOf(
      loaded,
      source,
      wanted.map(({ column }) => column),
      job,
    );
    const latest = source === frame ? undefined : await latestBars(loaded, source, times, job);
    for (const { name, column } of wanted)
      inputs[name] = latest ? valuesAt(columns[column], latest) : columns[column];
  }
  return inputs;
}
