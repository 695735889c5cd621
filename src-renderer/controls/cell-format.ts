import { countText, measureText, scoreText } from '#shared/number-text';
import { durationText, SECOND } from '#shared/time';
import { zonedText } from '../state/zoned-time';
import type { CellType } from './csv-text';
import type { Cell } from './sorting.svelte';

const SIGNIFICANT_DIGITS = 7;
const MOST_DECIMALS = 12;
/** Prices that were once single floats are off by up to this share. */
const NOISE = 2 ** -24;

/** The fewest decimals that show these numbers, within seven significant digits of the largest. */
export function decimalsOf(numbers: number[]): number {
  const largest = Math.max(0, ...numbers.map(Math.abs));
  const most = Math.min(MOST_DECIMALS, SIGNIFICANT_DIGITS - 1 - Math.floor(Math.log10(largest)));
  let decimals = 0;
  while (
    decimals < most &&
    numbers.some((number) => Math.abs(Number(number.toFixed(decimals)) - number) > NOISE * Math.abs(number))
  )
    decimals++;
  return decimals;
}

export function fixedText(decimals: number): (value: number) => string {
  return new Intl.NumberFormat('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals })
    .format;
}

/** How to show a column with these cells. Its numbers share their decimals, so that the points line up. */
export function cellFormat(type: CellType, zone: string, cells: Cell[]): (cell: Cell) => string {
  const numbers = cells.filter((cell) => typeof cell === 'number');
  const numberText = fixedText(type === 'number' ? decimalsOf(numbers) : 0);
  const precision = numbers.every((time) => time % SECOND === 0) ? 'second' : 'millisecond';
  return (cell) => {
    if (cell === null) return countText(cell);
    if (typeof cell === 'string') return cell;
    if (type === 'score') return scoreText(cell);
    if (type === 'measure') return measureText(cell);
    if (type === 'duration') return durationText(cell);
    return type === 'time' ? zonedText(cell, zone, precision) : numberText(cell);
  };
}
