import type { BarType } from '#shared/bar-types';
import { InputError } from '#shared/input-error';
import type { BarsSummary } from '#shared/results/bars';
import type { BarSizing } from '#shared/schema/bar-sizing';
import type { BarSettings } from '#shared/schema/bars';
import { call } from '../../state/engine';
import type { Computed } from '../../state/pipeline.svelte';

export interface StackedBars extends Computed<BarsSummary> {
  settings: BarSettings;
  series: 'bars' | BarSettings;
}

/** Bars of another type at the study's size, or the reason why the data gives none. */
export async function barsOfType(
  { document }: Computed<BarsSummary>,
  type: BarType,
  sizing: BarSizing,
): Promise<StackedBars | string> {
  try {
    const settings = type === 'source' ? { type } : await call('barSettings', { document, type, sizing });
    return {
      document,
      settings,
      series: settings,
      value: await call('bars', { document, series: settings }),
    };
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
