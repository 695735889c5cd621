// The loops that most formulas spend their time in. A rolling loop's memory starts as NaN, which reads as a count of 0.

export * from './pointwise.as';
export * from './smoothing.as';
export * from './window.as';
export * from './covariance.as';
export * from './filter.as';
export * from './highest.as';
export * from './mean-deviation.as';
export * from './order.as';
export * from './rank-correlation.as';
