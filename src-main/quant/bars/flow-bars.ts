import { DEFAULT_PER_DAY, type FlowBarSettings, measureOf } from '#shared/schema/bars';
import { PIECE_TICKS } from '../kernels/flow-layout';
import { TOLERANCE } from '../tolerance';
import type { BarRule, Market } from './bar-rule';
import { type CompletedDay, type DailyMean, completeDay, startDailyMean } from './daily-mean';
import { type ExpectedFlow, expectAfter, expectedThreshold } from './expected-flow';
import { type Flow, FlowPath, type Totals, startFlow } from './flow-path';
import { type Today, splitByDay } from './split-by-day';
import { type Stagger, staggerAfter, startStagger } from './stagger';
import { dayCounts, startLadder, startLadderDay, thresholdGiving } from './threshold-ladder';

/** How many times longer, or shorter, than the mean a bar may be. */
const LENGTH_BOUND = 8;

interface DailySizing {
  perDay: number;
  /** Its amounts are ticks. */
  history: DailyMean<CompletedDay & { counts: number[] }>;
  today: Today | null;
  todayTicks: number;
  ladder: number[];
}

interface FlowBarState {
  settings: FlowBarSettings;
  market: Market;
  flow: Flow;
  /** As given, or as found from earlier days. The "ewma" rule takes only its first bar from this. */
  constant: number | null;
  expected: ExpectedFlow | null;
  /** The ticks that a bar should have, which the bounds go by. */
  meanLength: number | null;
  stagger: Stagger;
  daily: DailySizing | null;
  /** Of the open bar. */
  start: Totals;
  ticks: number;
}

/** The work on one chunk. */
interface Cutting {
  path: FlowPath;
  /** The number of its segment's first tick. */
  firstTick: number;
  cuts: { from: number; ends: number[]; thresholds: number[]; bounded: boolean[] };
  unshiftedEnds: Set<number> | undefined;
}

function thresholdOf({ expected, constant }: FlowBarState): number | null {
  return expected ? expectedThreshold(expected) : constant;
}

function lengthBounds({
  settings: { rule, minTicks, maxTicks },
  meanLength,
}: FlowBarState): [number, number] {
  const longest = maxTicks ?? Math.max(minTicks ?? 1, Math.ceil(LENGTH_BOUND * (meanLength ?? Infinity)));
  const shortest = minTicks ?? (rule === 'ewma' && meanLength ? Math.ceil(meanLength / LENGTH_BOUND) : 1);
  return [Math.min(shortest, longest), longest];
}

function closeBar(state: FlowBarState, totals: Totals): void {
  const { settings, start, ticks } = state;
  if (settings.rule === 'ewma' && state.stagger.share === 1) {
    state.expected = expectAfter(state.expected, settings.span, ticks, [
      totals[0] - start[0],
      totals[1] - start[1],
    ]);
    state.meanLength ??= ticks;
  }
  state.start = totals;
  state.ticks = 0;
}

/** Cuts the piece that was just traced, the ticks [from, to). */
function cutPiece(
  state: FlowBarState,
  { path, cuts, unshiftedEnds }: Cutting,
  from: number,
  to: number,
): void {
  const count = to - from;
  for (let place = 0; place < count;) {
    const whole = thresholdOf(state);
    if (whole === null) {
      cuts.from = to;
      state.start = state.flow.totals;
      return;
    }
    const threshold = whole * state.stagger.share;
    const [shortest, longest] = lengthBounds(state);
    const earliest = place + Math.max(0, shortest - state.ticks - 1);
    const latest = place + Math.max(0, longest - state.ticks - 1);
    const searched = Math.min(count, latest + 1);
    const reached = path.firstReach(
      Math.min(earliest, searched),
      searched,
      state.start,
      threshold * (1 - TOLERANCE),
    );
    const last = Math.min(reached, latest);
    state.ticks += Math.min(last + 1, count) - place;
    if (last >= count) return;
    place = last + 1;
    cuts.ends.push(from + place);
    cuts.thresholds.push(threshold);
    cuts.bounded.push(reached > latest || (shortest > 1 && state.ticks === shortest));
    closeBar(state, path.totalsAt(last));
    staggerAfter(state.stagger, from + place, unshiftedEnds);
  }
}

/** The totals restart at fixed ticks, whatever the chunks, so that they stay small enough to add a small trade to. */
function cut(state: FlowBarState, cutting: Cutting, from: number, to: number): void {
  for (let piece = from, end; piece < to; piece = end) {
    const intoPiece = (cutting.firstTick + piece) % PIECE_TICKS;
    if (intoPiece === 0) state.start = cutting.path.restart(state.start);
    end = Math.min(to, piece + PIECE_TICKS - intoPiece);
    cutting.path.trace(piece, end);
    if (state.daily) cutting.path.countBars();
    cutPiece(state, cutting, piece, end);
  }
}

function renewThreshold(state: FlowBarState, { perDay, history }: DailySizing, ticksADay: number): void {
  const threshold = thresholdGiving(perDay, history.days);
  if (threshold === null) return;
  // Ticks come whole, so a fraction would always act as the next whole number up.
  state.constant = state.flow.measure === 'tick' ? Math.max(1, Math.round(threshold)) : threshold;
  state.meanLength = Math.max(1, ticksADay / perDay);
}

/**
 * Imbalance and run bars (López de Prado 2018, section 2.3.2). Sized by the day, the threshold is the constant that
 * would have given `perDay` bars over the lookback, since the published one feeds back on itself.
 */
export const flowBars: BarRule<FlowBarSettings, FlowBarState> = {
  start(settings, market) {
    const { type, threshold, perDay = DEFAULT_PER_DAY, lookback, update, offset } = settings;
    return {
      settings,
      market,
      flow: startFlow(measureOf(type), type.endsWith('Run'), market.multiplier),
      constant: threshold ?? null,
      expected: null,
      meanLength: null,
      stagger: startStagger(offset),
      daily:
        threshold === undefined
          ? {
              perDay,
              history: startDailyMean(lookback, update),
              today: null,
              todayTicks: 0,
              ladder: startLadder(perDay),
            }
          : null,
      start: [0, 0],
      ticks: 0,
    };
  },

  advance(state, chunk, unshiftedEnds) {
    const { daily } = state;
    const path = new FlowPath(state.flow, chunk);
    const cutting: Cutting = {
      path,
      firstTick: chunk.segment.firstTick,
      cuts: { from: chunk.from, ends: [], thresholds: [], bounded: [] },
      unshiftedEnds,
    };
    if (daily === null) {
      cut(state, cutting, chunk.from, chunk.to);
      return cutting.cuts;
    }
    path.ladder.set(daily.ladder);
    splitByDay(daily, state.market, chunk, {
      add(from, to) {
        cut(state, cutting, from, to);
        daily.todayTicks += to - from;
      },
      complete(day, nextDate) {
        const counts = dayCounts(path.ladder, daily.todayTicks);
        const ticksADay = completeDay(daily.history, { ...day, amount: daily.todayTicks, counts }, nextDate);
        if (ticksADay !== null) renewThreshold(state, daily, ticksADay);
        startLadderDay(path.ladder, daily.perDay, state.constant);
        daily.todayTicks = 0;
      },
    });
    daily.ladder = Array.from(path.ladder);
    return cutting.cuts;
  },

  size: thresholdOf,
};
