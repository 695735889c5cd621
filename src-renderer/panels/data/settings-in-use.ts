import type { TickKind } from '#shared/results/data';
import { importSettingsSchema } from '#shared/schema/instrument';

const KINDS_OF: Record<string, TickKind[]> = {
  spikes: ['trades', 'quotes'],
  quotePrice: ['quotes'],
  quoteSize: ['quotes'],
  candleInterval: ['candles'],
  candleStamp: ['candles'],
};

/** The settings of an instrument that its form leaves out. One that the study gives is always shown. */
export function settingsOutOfUse(instrument: Record<string, unknown>, kind?: TickKind | null): string[] {
  const all = Object.keys(importSettingsSchema.shape);
  if (instrument.simulated) return ['files', ...all];
  const applies = (key: string): boolean => {
    if (key === 'rollDates') return instrument.roll === 'dates';
    if (key === 'adjust') return Boolean(instrument.roll ?? instrument.rollDates);
    return !(key in KINDS_OF) || KINDS_OF[key].some((one) => one === kind);
  };
  return [
    'files',
    'simulated',
    'columns',
    ...all.filter((key) => instrument[key] === undefined && !applies(key)),
  ];
}
