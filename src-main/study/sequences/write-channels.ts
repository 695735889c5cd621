import type { EventEnds, GrowingBars } from '#quant/bars/growing/growing-bars';
import type { FormulaInputs } from '#quant/formulas/scope';
import { computeFormula } from '#quant/formulas/single-formula';
import { rowRange } from '#quant/row-numbers';
import { alignedColumn } from '#quant/sequences/aligned-inputs';
import type { ChainWriter } from '#quant/sequences/chain-writer';
import { completeRuns } from '#quant/sequences/complete-runs';
import type { Overlaps } from '#quant/sequences/overlaps';
import { takeRows } from '#quant/take';
import type { Job } from '#shared/job';
import type { GrowingSettings } from '#shared/schema/growing';
import type { PriceSide } from '#shared/sequence-layout';
import { frameInputs } from '../features/frame-inputs';
import { joinTimes } from '../features/latest-bars';
import { growingBars } from '../growing-bars';
import type { LoadedStudy } from '../load-study';
import { barColumnNames } from '../stages/bar-columns-stage';
import { barsStage } from '../stages/bars-stage';
import type { WindowPlan } from './plan-windows';

/** Few enough that other calls soon get a turn. */
const BARS_A_BATCH = 2 ** 15;

/** For each event, the place of its window's last bar in one channel, and whether every value of the window is there. */
export interface WrittenChannel {
  ends: Uint32Array;
  isFull: Uint8Array;
}

/** Where each event's bars are cut back from. */
export interface Alignment extends EventEnds, Overlaps {
  cut: GrowingSettings;
  /** The close of each event's last bar as the calendar reads it. A time bar's ticks stop just before. */
  stamps: Float64Array;
}

export interface ChannelWork {
  plan: WindowPlan;
  side: PriceSide;
  writer: ChainWriter;
}

/** A channel of the study's own bars. On the bid's, `close` is `bid_close`, and so for every column that has sides. */
export async function writeOwnBars(
  loaded: LoadedStudy,
  { plan, side, writer }: ChannelWork,
  lastBars: Uint32Array,
  job: Job,
): Promise<WrittenChannel> {
  const offered = barColumnNames(loaded).map(({ name }) => name);
  const names = plan.reads.map((name) =>
    side !== 'price' && offered.includes(`${side}_${name}`) ? `${side}_${name}` : name,
  );
  const { closeTime } = (await barsStage(loaded).get(job)).bars;
  const frame = { instrument: loaded.study.target, timeframe: null };
  const found = await frameInputs(loaded, frame, names, await joinTimes(loaded, frame, job), job);
  const inputs = { ...Object.fromEntries(plan.reads.map((name, at) => [name, found[names[at]]])), closeTime };
  const columns = plan.formulas.map((formula) => computeFormula(formula, inputs));
  const runs = completeRuns(columns);
  const first = writer.count;
  writer.append(columns, 0, closeTime.length);
  return {
    ends: lastBars.map((bar) => first + bar),
    isFull: Uint8Array.from(lastBars, (bar) => Number(runs[bar] >= plan.layout.steps)),
  };
}

async function alignedInputs(
  loaded: LoadedStudy,
  { plan, side }: ChannelWork,
  cut: GrowingSettings,
  { stamps, ...ends }: EventEnds & Pick<Alignment, 'stamps'>,
  job: Job,
): Promise<FormulaInputs> {
  const bySide: Partial<Record<PriceSide, GrowingBars>> = {};
  async function read(of: PriceSide, name: string): Promise<Float64Array> {
    const bars = (bySide[of] ??= await growingBars(loaded, ends, cut, job, of));
    return alignedColumn(bars, name, stamps, loaded.market.multiplier);
  }
  const inputs: FormulaInputs = { closeTime: await read(side, 'closeTime') };
  for (const name of plan.reads)
    inputs[name] = await (name === 'bid' || name === 'ask' ? read(name, 'close') : read(side, name));
  return inputs;
}

/** A channel of bars that are cut back from each event. A window shares an earlier one's bars only where they are equal. */
export async function writeAlignedBars(
  loaded: LoadedStudy,
  work: ChannelWork,
  { cut, closeTime, lastTick, stamps, earlier, fresh }: Alignment,
  job: Job,
): Promise<WrittenChannel> {
  const { plan, writer } = work;
  const { steps } = plan.layout;
  const [ends, isFull] = [new Uint32Array(closeTime.length), new Uint8Array(closeTime.length)];
  const batch = Math.ceil(BARS_A_BATCH / cut.count);
  for (let first = 0; first < ends.length; first += batch) {
    job.report({ stage: 'models', doing: 'Building windows', fraction: first / ends.length });
    const last = Math.min(first + batch, ends.length);
    const some = takeRows({ closeTime, lastTick, stamps }, rowRange(first, last));
    const inputs = await alignedInputs(loaded, work, cut, some, job);
    const columns = plan.formulas.map((formula) => computeFormula(formula, inputs));
    const runs = completeRuns(columns);
    for (let event = first; event < last; event++) {
      const to = (event - first + 1) * (cut.count + 1);
      if (runs[to - 1] < steps) continue;
      const [from, firstFresh, before] = [to - steps, to - fresh[event], earlier[event]];
      const isShared =
        firstFresh > from && isFull[before] === 1 && writer.endsWith(ends[before], columns, from, firstFresh);
      ends[event] = isShared
        ? writer.append(columns, firstFresh, to, ends[before])
        : writer.append(columns, from, to);
      isFull[event] = 1;
    }
  }
  return { ends, isFull };
}
