import type { Evaluation } from '#shared/results/models';

/**
 * Beating the baseline is not enough: timeouts, and the nearer of unequal barriers, can be predicted on a random
 * walk from its volatility alone.
 */
export function verdictOn(gains: Evaluation['gains']): Pick<Evaluation, 'verdict' | 'reason'> {
  if (!gains) {
    return {
      verdict: 'no edge',
      reason: 'There are too few rows, for labels that overlap this much, to tell skill from luck.',
    };
  }
  const beaten = [gains.accuracy.low > 0 && 'accuracy', gains.logLoss.low > 0 && 'log loss']
    .filter(Boolean)
    .join(' and ');
  const foresees = gains.direction.low > 0;
  if (beaten && foresees) {
    return {
      verdict: 'edge',
      reason: `It beats the baseline's ${beaten}, and prices move the way that it leans, both by more than luck explains. Costs are not counted.`,
    };
  }
  let reason =
    'It neither beats the baseline nor foresees the direction of prices by more than luck explains.';
  if (beaten) {
    reason = `It beats the baseline's ${beaten}, but does not foresee the direction of prices by more than luck explains: it may only be predicting volatility.`;
  } else if (foresees) {
    reason =
      "Prices move the way that it leans, but it does not beat the baseline's accuracy or log loss by more than luck explains.";
  }
  return { verdict: 'no edge', reason };
}
