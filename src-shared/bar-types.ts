import { type BarSettings, barsSchema, measureOf } from './schema/bars';

export type BarType = BarSettings['type'];
/** Source bars have no size to set, and so cannot be made to match. */
export type SizedType = Exclude<BarType, 'source'>;

export const SIZED_TYPES = barsSchema.options
  .map(({ shape }) => shape.type.value)
  .filter((type) => type !== 'source');

const wordsOf = (type: BarType, between: string): string =>
  type.replace(/[A-Z]/g, (capital) => between + capital.toLowerCase());

/** "tick imbalance" */
export const barWords = (type: BarType): string => wordsOf(type, ' ');
/** "Tick imbalance" */
export const barTitle = (type: BarType): string => type[0].toUpperCase() + barWords(type).slice(1);
/** "time, tick and tick run bars" */
export const barsInWords = (types: BarType[]): string =>
  `${new Intl.ListFormat('en-GB').format(types.map(barWords))} bars`;
/** A page that shows bar types defines this CSS variable for each. */
export const barColour = (type: BarType): string => `var(--bar-${wordsOf(type, '-')})`;

const DASHES = { tick: '6 2', volume: '2 2', dollar: 'none' };
/** A line's dashes follow what the type counts, so that colour is not the only sign. */
export const barDashes = (type: BarType): string => (type === 'time' ? '8 2 2 2' : DASHES[measureOf(type)]);
