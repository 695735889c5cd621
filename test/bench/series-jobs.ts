import { computeSeries } from '#quant/formulas/advance';
import { planFormula } from '#quant/formulas/single-formula';
import { adf } from '#quant/statistics/adf';
import { loadTicks, pricesAt } from './tick-jobs';

async function logPrices(folder, services, count) {
  const { ticks } = await loadTicks(folder, services);
  return (
    await pricesAt(
      ticks,
      Float64Array.from({ length: count }, (_, tick) => tick),
    )
  ).map(Math.log);
}

export const seriesJobs = {
  async 'fractional-difference'(folder, _pool, services) {
    const close = await logPrices(folder, services, 1_000_000);
    const formula = { name: 'x', text: 'fracDiff(close, 0.4, 1e-5)', setting: '' };
    const context = { role: 'feature', columns: ['close'], calendar: { timeZone: 'UTC', session: null } };
    return () => {
      const values = computeSeries(planFormula(formula, context), { closeTime: close, close });
      return () => values.filter(Number.isFinite).length;
    };
  },
  async adf(folder, _pool, services) {
    const series = await logPrices(folder, services, 100_000);
    return () => `statistic ${adf([series]).statistic.toFixed(6)}`;
  },
};
