import type { HeatMap } from '#shared/results/explore';

/** The correlations of `count` columns, row by row. */
export interface Square {
  matrix: Float32Array;
  count: number;
}

export interface Pair {
  first: number;
  second: number;
  correlation: number;
}

export function strongestPairs({ matrix, count }: Square, most: number): Pair[] {
  let pairs: Pair[] = [];
  let weakest = 0;
  const trim = (): Pair[] =>
    pairs.sort((a, b) => Math.abs(b.correlation) - Math.abs(a.correlation)).slice(0, most);
  for (let first = 0; first < count; first++) {
    for (let second = first + 1; second < count; second++) {
      const correlation = matrix[first * count + second];
      if (Math.abs(correlation) > weakest) pairs.push({ first, second, correlation });
    }
    if (pairs.length < 2 * most) continue;
    pairs = trim();
    weakest = Math.abs(pairs[most - 1].correlation);
  }
  return trim();
}

/** Each next column is the one most correlated with any before it (Prim's order), which keeps clusters together. */
export function similarityOrder({ matrix, count }: Square): number[] {
  const PLACED = -1;
  const nearness = new Float32Array(count);
  const order: number[] = [];
  for (let next = 0; order.length < count;) {
    const last = next;
    order.push(last);
    nearness[last] = PLACED;
    for (let column = 0; column < count; column++) {
      if (nearness[column] === PLACED) continue;
      nearness[column] = Math.max(nearness[column], Math.abs(matrix[last * count + column]));
      if (nearness[column] > nearness[next]) next = column;
    }
  }
  return order;
}

/** A window on the matrix with its columns in `order`, moved and shrunk to lie inside it. */
export function heatMapOf(
  { matrix, count }: Square,
  order: number[],
  wanted: Pick<HeatMap, 'left' | 'top' | 'size'> & { most: number },
): HeatMap {
  const size = Math.min(wanted.size, count);
  const [left, top] = [wanted.left, wanted.top].map((start) => Math.min(start, count - size));
  const step = Math.ceil(size / wanted.most);
  const side = Math.ceil(size / step);
  const values = new Array<number>(side * side).fill(0);
  const pairs = new Array<number>(side * side).fill(-1);
  for (let down = 0; down < size; down++) {
    const start = order[top + down] * count;
    for (let across = 0; across < size; across++) {
      const cell = Math.floor(down / step) * side + Math.floor(across / step);
      const value = matrix[start + order[left + across]];
      if (pairs[cell] >= 0 && Math.abs(value) <= Math.abs(values[cell])) continue;
      values[cell] = value;
      pairs[cell] = (top + down) * count + left + across;
    }
  }
  return { left, top, size, step, pairs, values: values.map((value) => Math.round(value * 1000) / 1000) };
}
