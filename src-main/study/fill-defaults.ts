import { tradingDayAt } from '#quant/calendar/trading-day';
import { lastsDays } from '#quant/ticks/candle-times';
import { taskOf } from '#quant/labels/task-of';
import { firstTickAt } from '#quant/ticks/first-tick-at';
import { QUOTED_SIZES } from '#quant/ticks/quotes';
import { fillValidation } from '#quant/validation/folds';
import { type DataTraits, defaultFormulas } from '#shared/feature-sets';
import type { ImportReport } from '#shared/results/data';
import { DEFAULT_PER_DAY, barsSchema, sizedBy } from '#shared/schema/bars';
import { DEFAULT_WITHIN, eventsSchema } from '#shared/schema/events';
import type { Instrument, Session } from '#shared/schema/instrument';
import { DEFAULT_MODELS } from '#shared/schema/models';
import { type FullStudy, type Study, studySchema } from '#shared/schema/study';
import { defaultSequenceFormulas, sequenceOf } from '#shared/sequence-layout';
import { DAY } from '#shared/time';
import type { TickSource } from '#workspace/tick-source';
import type { LoadedInstrument } from './load-study';

const ENOUGH_DAYS = 3;
const SHORT_DATA = { bars: 2000, leastTicks: 5 };

/** Whether the data is too short to size bars by earlier days. Friday and Monday are two days. */
export async function isShort(
  ticks: TickSource,
  session: Session | null,
  signal: AbortSignal,
): Promise<boolean> {
  if (ticks.lastTime - ticks.firstTime < ENOUGH_DAYS * DAY) return true;
  let days = 0;
  let dayEnd = -Infinity;
  await ticks.pass({
    signal,
    needs: ({ lastTime }) => days < ENOUGH_DAYS && lastTime >= dayEnd,
    advance({ segment, from, to }) {
      for (
        let tick = from;
        days < ENOUGH_DAYS && (tick = firstTickAt(segment, dayEnd, tick, to)) < to;
        days++
      ) {
        dayEnd = tradingDayAt(session, segment.time[tick]).end;
      }
    },
  });
  return days < ENOUGH_DAYS;
}

function defaultBars({ kind, ticks, hasSize }: ImportReport, shortData: boolean): object {
  if (kind === 'candles') return { type: 'source' };
  if (!shortData) return { type: hasSize ? 'dollar' : 'tick' };
  return { type: 'tick', threshold: Math.max(SHORT_DATA.leastTicks, Math.floor(ticks / SHORT_DATA.bars)) };
}

function fillEvents(
  events: Study['events'],
  { candles }: ImportReport,
  shortData: boolean,
): FullStudy['events'] {
  if (!events) return eventsSchema.parse({ type: shortData ? 'everyBar' : 'cusum' });
  if (events.type !== 'schedule') return events;
  return {
    ...events,
    within: events.within ?? (candles && lastsDays(candles.interval) ? '1d' : DEFAULT_WITHIN),
  };
}

function traitsOf({ report: { kind, hasSize }, ticks }: LoadedInstrument): DataTraits {
  return { kind, hasSize, hasQuotedSizes: QUOTED_SIZES.every((name) => ticks.index.extra.includes(name)) };
}

function fillInstrument(given: Instrument, report: ImportReport): Instrument {
  return {
    ...given,
    spikes: report.spikes,
    timeZone: report.timeZone,
    ...(report.candles && { candleInterval: report.candles.interval, candleStamp: report.candles.stamp }),
    session: given.session ?? report.session ?? undefined,
  };
}

function fillModels(study: Study, { report, ticks }: LoadedInstrument): FullStudy['models'] {
  const models =
    study.models ?? studySchema.shape.models.unwrap().parse(DEFAULT_MODELS[taskOf(study.labels)]);
  const traits = { hasSize: report.hasSize, isPositive: ticks.lowest > 0 };
  return Object.fromEntries(
    Object.entries(models).map(([name, model]) => {
      const sequence = sequenceOf(model);
      if (!sequence || sequence.formulas) return [name, model];
      return [
        name,
        { ...model, sequence: { ...sequence, formulas: defaultSequenceFormulas(sequence, traits) } },
      ];
    }),
  );
}

/** Fills in the settings that depend on the data. They are fixed from then on, so a saved full study repeats. */
export function fillDefaults(
  study: Study & { target: string },
  imported: Record<string, LoadedInstrument>,
  shortData: boolean,
): FullStudy {
  const { report } = imported[study.target];
  const instruments = { ...study.instruments };
  for (const name of Object.keys(imported))
    instruments[name] = fillInstrument(instruments[name], imported[name].report);
  const traits = [study.target, ...study.features.informative].map((name) => traitsOf(imported[name]));
  const bars = study.bars ?? barsSchema.parse(defaultBars(report, shortData));
  return {
    ...study,
    instruments,
    bars: bars.type === 'source' || sizedBy(bars) ? bars : { ...bars, perDay: DEFAULT_PER_DAY },
    events: fillEvents(study.events, report, shortData),
    features: { ...study.features, formulas: study.features.formulas ?? defaultFormulas(traits) },
    validation: fillValidation(study.validation),
    models: fillModels(study, imported[study.target]),
  };
}
