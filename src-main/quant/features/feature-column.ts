/**
 * A feature's value on a row is `values[places[row] - shift]`. Rows that see the same bar share its value, and so do
 * all the shifts of a series, so an expansion takes a fraction of its table's size.
 */
export interface FeatureColumn {
  values: Float64Array;
  places: Uint32Array;
  shift: number;
}

/** A feature on every row, in full precision. */
export function featureValues({ values, places, shift }: FeatureColumn): Float64Array {
  const taken = new Float64Array(places.length);
  for (let row = 0; row < places.length; row++) taken[row] = values[places[row] - shift];
  return taken;
}

/** A feature on some rows, rounded to float32 as models read it. */
export function roundedFeature({ values, places, shift }: FeatureColumn, rows: Uint32Array): Float32Array {
  const taken = new Float32Array(rows.length);
  for (let at = 0; at < rows.length; at++) taken[at] = values[places[rows[at]] - shift];
  return taken;
}
