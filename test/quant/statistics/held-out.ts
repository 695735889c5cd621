/** One trusted row at each instant, held out once, with labels this long. */
export function heldOut(rows, horizon) {
  const time = Float64Array.from({ length: rows }, (_, row) => row);
  return {
    row: Uint32Array.from(time),
    time,
    knownTime: time.map((instant) => instant + horizon),
    trusted: new Uint8Array(rows).fill(1),
    isCrossed: false,
  };
}
