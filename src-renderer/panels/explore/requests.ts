import type { Results } from '#shared/contract';
import { call } from '../../state/engine';
import { getSession } from '../../state/session.svelte';
import type { Settled } from '../../state/settled.svelte';
import { analysed, ofPlotted } from './analyses.svelte';

// A plot and its table each ask for these, and the engine computes them once.

export function autocorrelations(): Settled<Results['exploreAutocorrelation']> {
  const { exploration } = getSession();
  return ofPlotted((input) => {
    const lags = exploration.lags.autocorrelation;
    return (job) => call('exploreAutocorrelation', { ...input, lags }, job);
  });
}

export function laggedCorrelations(): Settled<Results['exploreLags']> {
  const { exploration } = getSession();
  return ofPlotted((input) => {
    const { lags } = exploration.lags;
    return (job) => call('exploreLags', { ...input, lags }, job);
  });
}

export const scatter = (): Settled<Results['exploreScatter']> =>
  ofPlotted((input) => (job) => call('exploreScatter', input, job));

export const ranking = (): Settled<Results['exploreRanking']> =>
  analysed(
    ({ document }) =>
      (job) =>
        call('exploreRanking', { document }, job),
  );
