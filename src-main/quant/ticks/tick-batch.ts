/** Ticks on their way into a tick file, as columns of one length. The steps of an import change them in place. */
export interface TickBatch {
  time: Float64Array;
  price: Float64Array;
  size: Float64Array;
  side: Int8Array;
  /** 1 where the vendor doubts the print. */
  flagged: Uint8Array;
  extra: Record<string, Float64Array>;
}

function eachColumn(
  batch: TickBatch,
  change: <Values extends Float64Array | Int8Array | Uint8Array>(values: Values) => Values,
): TickBatch {
  const extra = Object.entries(batch.extra).map(([name, values]) => [name, change(values)]);
  const { time, price, size, side, flagged } = batch;
  return {
    time: change(time),
    price: change(price),
    size: change(size),
    side: change(side),
    flagged: change(flagged),
    extra: Object.fromEntries(extra),
  };
}

/** The batch less the ticks at these rising positions. The others are moved up in place. */
export function withoutTicks(batch: TickBatch, positions: number[]): TickBatch {
  if (positions.length === 0) return batch;
  return eachColumn(batch, (values) => {
    for (let gone = 0; gone < positions.length; gone++) {
      const [from, to] = [positions[gone] + 1, positions[gone + 1] ?? values.length];
      if (to > from) values.copyWithin(from - gone - 1, from, to);
    }
    return values.subarray(0, values.length - positions.length) as typeof values;
  });
}

/** The positions of the ticks that pass a test. */
export function ticksWhere({ time }: TickBatch, test: (tick: number) => boolean): number[] {
  const positions: number[] = [];
  for (let tick = 0; tick < time.length; tick++) if (test(tick)) positions.push(tick);
  return positions;
}

/** A candle belongs to the day and the hours in which its middle lies. */
export function middleTime({ time, extra: { openTime } }: TickBatch, tick: number): number {
  return openTime ? (openTime[tick] + time[tick]) / 2 : time[tick];
}
