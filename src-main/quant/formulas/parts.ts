// The operations that only functions may call.

export { wilderMean } from './functions/ema';
export { barCount } from './parts/bar-count';
export { beyondRounding } from './parts/beyond-rounding';
export { choose } from './parts/choose';
export { directionalIndex } from './parts/directional-index';
export { downwardMovement } from './parts/downward-movement';
export { fractionalFilter } from './parts/fractional-filter';
export { garchForecast } from './parts/garch-forecast';
export { meanDeviation } from './parts/mean-deviation';
export { percentOf } from './parts/percent-of';
export { ratioOf } from './parts/ratio-of';
export { searchedFilter } from './parts/searched-filter';
export { signedVolume } from './parts/signed-volume';
export { upwardMovement } from './parts/upward-movement';
export { wilderSum } from './parts/wilder-sum';
export { withoutFirst } from './parts/without-first';
