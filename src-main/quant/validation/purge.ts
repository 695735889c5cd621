import type { Micros } from '#shared/time';

/** Each row's label spans [time, knownTime], ends included. Rows are in time order, and may share a time. */
export interface LabelSpans {
  time: Float64Array;
  knownTime: Float64Array;
}

/**
 * Those of `rows` whose labels share no instant with a held-out block of rows, nor start in the embargo after it.
 * The embargo is as long as the block's longest label. López de Prado (2018), section 7.4.
 */
export function purge(rows: Uint32Array, block: Uint32Array, { time, knownTime }: LabelSpans): Uint32Array {
  let start: Micros = Infinity;
  let end: Micros = -Infinity;
  let embargo: Micros = 0;
  for (const row of block) {
    start = Math.min(start, time[row]);
    end = Math.max(end, knownTime[row]);
    embargo = Math.max(embargo, knownTime[row] - time[row]);
  }
  return rows.filter((row) => knownTime[row] < start || time[row] > end + embargo);
}
