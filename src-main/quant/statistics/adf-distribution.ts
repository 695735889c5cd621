import { normalCdf } from './normal';

// The distribution of the Dickey-Fuller statistic, for one series and a regression with a constant.

function polynomial(coefficients: number[], x: number): number {
  return coefficients.reduceRight((sum, coefficient) => sum * x + coefficient);
}

/** MacKinnon (1994). */
export function adfPValue(statistic: number): number {
  if (statistic < -18.83) return 0;
  if (statistic > 2.74) return 1;
  const fitted = statistic <= -1.61 ? [2.1659, 1.4412, 0.038269] : [1.7339, 0.93202, -0.12745, -0.010368];
  return normalCdf(polynomial(fitted, statistic));
}

export type CriticalValues = Record<'1%' | '5%' | '10%', number>;

/** MacKinnon (2010). */
export function adfCriticalValues(rows: number): CriticalValues {
  return {
    '1%': polynomial([-3.43035, -6.5393, -16.786, -79.433], 1 / rows),
    '5%': polynomial([-2.86154, -2.8903, -4.234, -40.04], 1 / rows),
    '10%': polynomial([-2.56677, -1.5384, -2.809], 1 / rows),
  };
}
