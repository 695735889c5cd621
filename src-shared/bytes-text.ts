import bytes from 'bytes';

/** 1.2 GB */
export function bytesText(count: number): string {
  return bytes.format(count, { unitSeparator: ' ', decimalPlaces: 1 }) ?? '';
}
