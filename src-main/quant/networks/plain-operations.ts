import type { Activation } from '#shared/schema/networks';
import type { Arena } from '../kernels/arena';
import {
  PANEL_ROWS,
  type PackedRows,
  layOutRows,
  paddedRows,
  products,
  rowStart,
  sealRows,
} from '../kernels/matrix';
import type { Operations } from './forward';

/** Its values lie a row at a time. */
export interface PlainMatrix {
  values: Float32Array;
  width: number;
}

const heightOf = ({ values, width }: PlainMatrix): number => values.length / width;

/** The kernel's rows, where value k of row r is at r × rowStride + k × stride. */
function packed(
  arena: Arena,
  values: Float32Array,
  rows: number,
  rowStride: number,
  stride: number,
): PackedRows {
  const target = layOutRows(arena, rows, values.length / rows);
  const { cells, depth } = target;
  for (let row = 0; row < rows; row++) {
    const start = rowStart(row, depth);
    for (let k = 0; k < depth; k++) cells[start + PANEL_ROWS * k] = values[row * rowStride + k * stride];
  }
  sealRows(arena, target);
  return target;
}

function affine(arena: Arena, input: PlainMatrix, kernel: PlainMatrix, bias?: PlainMatrix): PlainMatrix {
  const [rows, { width }] = [heightOf(input), kernel];
  const stride = paddedRows(width);
  arena.end = 0;
  const sums = arena.array(Float32Array, paddedRows(rows) * stride);
  products(
    arena,
    packed(arena, input.values, rows, input.width, 1),
    packed(arena, kernel.values, width, 1, width),
    sums,
  );
  const offsets = bias?.values ?? new Float32Array(width);
  const values = new Float32Array(rows * width);
  for (let row = 0; row < rows; row++) {
    for (let k = 0; k < width; k++) values[row * width + k] = sums[row * stride + k] + offsets[k];
  }
  return { values, width };
}

function activate({ values: sums, width }: PlainMatrix, activation: Activation): PlainMatrix {
  const values = new Float32Array(sums.length);
  const { length } = values;
  if (activation === 'relu')
    for (let at = 0; at < length; at++) values[at] = (sums[at] + Math.abs(sums[at])) / 2;
  else if (activation === 'tanh')
    for (let at = 0; at < length; at++) values[at] = 1 - 2 / (1 + Math.exp(2 * sums[at]));
  else for (let at = 0; at < length; at++) values[at] = 1 / (1 + Math.exp(-sums[at]));
  return { values, width };
}

function add(left: PlainMatrix, right: PlainMatrix): PlainMatrix {
  const values = left.values.slice();
  for (let at = 0; at < values.length; at++) values[at] += right.values[at];
  return { ...left, values };
}

function multiply(left: PlainMatrix, right: PlainMatrix): PlainMatrix {
  const values = left.values.slice();
  for (let at = 0; at < values.length; at++) values[at] *= right.values[at];
  return { ...left, values };
}

const zeros = (rows: number, width: number): PlainMatrix => ({
  values: new Float32Array(rows * width),
  width,
});

function copyColumns(
  source: PlainMatrix,
  from: number,
  count: number,
  target: PlainMatrix,
  to: number,
): PlainMatrix {
  const [read, written] = [source.values, target.values];
  for (; from < read.length; from += source.width, to += target.width) {
    for (let k = 0; k < count; k++) written[to + k] = read[from + k];
  }
  return target;
}

export function split(input: PlainMatrix, parts: number): PlainMatrix[] {
  const width = input.width / parts;
  return Array.from({ length: parts }, (_, part) =>
    copyColumns(input, part * width, width, zeros(heightOf(input), width), 0),
  );
}

function meanOfSteps(input: PlainMatrix, steps: number, width: number): PlainMatrix {
  const means = zeros(heightOf(input) / steps, width);
  for (let row = 0; row < heightOf(input); row++) {
    const start = Math.floor(row / steps) * width;
    for (let k = 0; k < width; k++) means.values[start + k] += input.values[row * width + k] / steps;
  }
  return means;
}

/** Lets a trained network predict on any thread, without TensorFlow.js. It takes over the whole arena. */
export function plainOperations(arena: Arena): Operations<PlainMatrix> {
  return {
    constant: (values, _rows, width) => ({ values, width }),
    affine: (...matrices) => affine(arena, ...matrices),
    activate,
    add,
    multiply,
    reshape: ({ values }, width) => ({ values, width }),
    split,
    join(parts) {
      const [{ width }] = parts;
      const whole = zeros(heightOf(parts[0]), parts.length * width);
      parts.forEach((part, at) => copyColumns(part, 0, width, whole, at * width));
      return whole;
    },
    delay: (input, by, width) => copyColumns(input, 0, width - by, zeros(heightOf(input), width), by),
    meanOfSteps,
  };
}
