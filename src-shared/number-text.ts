const NO_VALUE = '–';

function formatter(options: Intl.NumberFormatOptions): (value: number | null) => string {
  // Made on first use: loading the locale data would cost every command some milliseconds.
  let format: Intl.NumberFormat | undefined;
  return (value) => {
    if (value === null || !Number.isFinite(value)) return NO_VALUE;
    format ??= new Intl.NumberFormat('en-US', options);
    return format.format(value);
  };
}

/** 1,887,460 */
export const countText = formatter({ maximumFractionDigits: 0 });
/** 1.89M */
export const compactText = formatter({ notation: 'compact', maximumSignificantDigits: 3 });
/** 0.722 */
export const scoreText = formatter({ minimumFractionDigits: 3, maximumFractionDigits: 3 });
/** 12.5% */
export const percentText = formatter({ style: 'percent', maximumSignificantDigits: 3 });
/** 167.43, or 0.00141342 */
export const decimalText = formatter({ maximumSignificantDigits: 7 });

const threeDigits = formatter({ minimumSignificantDigits: 3, maximumSignificantDigits: 3 });

/** For a figure in the label's own unit, of any size: 0.0214, or 3.41e-7. */
export function measureText(value: number | null): string {
  const size = Math.abs(value ?? 0);
  if (value === 0) return '0';
  return value && (size < 1e-3 || size >= 1e7) ? value.toExponential(2) : threeDigits(value);
}
