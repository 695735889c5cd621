import { growingAges } from '#quant/bars/growing/growing-bars';
import { columnsRead } from '#quant/formulas/schedule';
import { type FormulaPlan, planFormula } from '#quant/formulas/single-formula';
import { ALIGNED_COLUMNS } from '#quant/sequences/aligned-inputs';
import type { WindowLayout } from '#quant/sequences/sequence-rows';
import type { InputWindow } from '#quant/validation/purge';
import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { GrowingSettings } from '#shared/schema/growing';
import type { SequenceSettings } from '#shared/schema/sequence';
import { type Channel, channelsOf } from '#shared/sequence-layout';
import { durationText } from '#shared/time';
import { formulaContext } from '../features/frame-inputs';
import type { LoadedStudy } from '../load-study';

/** Bars that are cut back from an event are built anew for each, with all of the warm-up. */
const LONGEST_CUT_WARM_UP = 1000;

export interface PlannedChannel extends Channel {
  /** For bars that are cut back from each event: their lengths, with those of the formulas' warm-up. */
  cut?: GrowingSettings;
}

/** All that is known of a model's windows without reading a tick. */
export interface WindowPlan {
  /** Of the settings in the study, for messages. */
  path: string;
  layout: WindowLayout;
  channels: PlannedChannel[];
  formulas: FormulaPlan[];
  /** The columns that the formulas read. */
  reads: string[];
  reach: InputWindow;
}

function plannedFormulas(loaded: LoadedStudy, settings: SequenceSettings, path: string): FormulaPlan[] {
  const context = formulaContext(loaded, loaded.study.target);
  const formulas = Object.entries(settings.formulas ?? {});
  const plans = formulas.map(([name, text]) =>
    planFormula({ name, text, setting: `${path}.formulas.${name}` }, { ...context, role: 'side' }),
  );
  if (settings.bars === 'ordinary' && settings.timeframes.length === 0) return plans;
  // These bars total the prices really traded, so their vwap would not be adjusted for rolls as the rest is.
  const isRolled = loaded.ticks.index.extra.includes('tradedPrice');
  const offered = [
    ...ALIGNED_COLUMNS.filter((column) => column !== 'vwap' || !isRolled),
    ...(loaded.report.kind === 'quotes' ? ['bid', 'ask'] : []),
  ];
  formulas.forEach(([name], at) => {
    const { warmUp } = plans[at];
    if (warmUp > LONGEST_CUT_WARM_UP) {
      throw new InputError(
        `The formula "${name}" needs ${countText(warmUp)} bars of warm-up, and the limit on growing bars and timeframes is ${countText(LONGEST_CUT_WARM_UP)}. Shorten it, or use ordinary bars alone.`,
        `${path}.formulas.${name}`,
      );
    }
    const other = columnsRead(plans[at]).find((read) => read !== 'closeTime' && !offered.includes(read));
    if (other === undefined) return;
    throw new InputError(
      `The formula "${name}" reads ${other}, which growing bars and timeframes do not have. Use ${offered.join(', ')}, or ordinary bars alone.`,
      `${path}.formulas.${name}`,
    );
  });
  return plans;
}

function spanOf({ ticks }: LoadedStudy, { name, cut, timeframe }: PlannedChannel, path: string): number {
  const span = cut ? growingAges(cut)[cut.count] : 0;
  if (span <= ticks.lastTime - ticks.firstTime) return span;
  throw new InputError(
    `A window of the channel "${name}" reaches back further than the data's ${durationText(ticks.lastTime - ticks.firstTime)}. Use fewer steps or shorter bars, or add data.`,
    `${path}.${timeframe === null ? 'steps' : 'timeframes'}`,
  );
}

export function planWindows(loaded: LoadedStudy, settings: SequenceSettings, path: string): WindowPlan {
  const { steps, bars, base, growth, prices } = settings;
  if (prices === 'bidAndAsk' && loaded.report.kind !== 'quotes') {
    throw new InputError(
      `Bid and ask channels need quotes, and the files hold ${loaded.report.kind}. Use "price".`,
      `${path}.prices`,
    );
  }
  const formulas = plannedFormulas(loaded, settings, path);
  const count = steps + Math.max(...formulas.map(({ warmUp }) => warmUp));
  const channels = channelsOf(settings).map((channel): PlannedChannel => {
    if (channel.timeframe !== null) return { ...channel, cut: { base: channel.timeframe, growth: 1, count } };
    return bars === 'growing' ? { ...channel, cut: { base, growth, count } } : channel;
  });
  return {
    path,
    layout: {
      steps,
      channels: channels.map(({ name }) => name),
      features: Object.keys(settings.formulas ?? {}),
    },
    channels,
    formulas,
    reads: [...new Set(formulas.flatMap(columnsRead))].filter((name) => name !== 'closeTime'),
    reach: {
      barsBehind: loaded.study.events.type === 'schedule' ? 1 : 0,
      bars: bars === 'ordinary' ? count : 0,
      span: Math.max(...channels.map((channel) => spanOf(loaded, channel, path))),
    },
  };
}
