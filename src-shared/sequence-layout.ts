import type { SequenceSettings } from './schema/sequence';

export type PriceSide = 'price' | 'bid' | 'ask';

export interface Channel {
  name: string;
  side: PriceSide;
  /** Null for the bars that `bars` names. */
  timeframe: string | null;
}

/** Of a model that reads windows of bars. */
export function sequenceOf(model: {
  type: string;
  sequence?: SequenceSettings;
}): SequenceSettings | undefined {
  return model.sequence;
}

/** In the tensor's order: the first bars and then each timeframe, and within each the bid before the ask. */
export function channelsOf({ bars, prices, timeframes }: SequenceSettings): Channel[] {
  const sides: PriceSide[] = prices === 'bidAndAsk' ? ['bid', 'ask'] : ['price'];
  return [null, ...timeframes].flatMap((timeframe) => {
    const scale = timeframe ?? (bars === 'growing' ? 'growing bars' : 'bars');
    return sides.map((side) => ({ name: side === 'price' ? scale : `${side} ${scale}`, side, timeframe }));
  });
}

/** None depends on the level of prices or of activity, and each has a value on a bar without a tick. */
export function defaultSequenceFormulas(
  { prices }: SequenceSettings,
  { hasSize, isPositive }: { hasSize: boolean; isPositive: boolean },
): Record<string, string> {
  const over = (price: string, base: string): string =>
    isPositive ? `log(${price} / ${base})` : `${price} - ${base}`;
  return {
    return: over('close', 'lag(close, 1)'),
    high: over('high', 'close'),
    low: over('low', 'close'),
    activity: `logReturn((1 + ${hasSize ? 'volume' : 'ticks'}) / (1 + duration), 1)`,
    ...(prices === 'bidAndAsk' && { spread: over('ask', 'bid') }),
  };
}
