import type { Address, Arena } from '../../kernels/arena';
import base64 from '../../kernels/linear.as.ts?wasm';

type Columns = [first: Address, stride: number, count: number, rows: number];

interface LinearKernel {
  moments(column: Address, weights: Address, rows: number, origin: number, target: Address): void;
  standardise(column: Address, rows: number, mean: number, scale: number): void;
  addProducts(...args: [...Columns, coefficients: Address, scores: Address]): void;
  dotProducts(...args: [...Columns, vector: Address, target: Address]): void;
  sum(values: Address, rows: number): number;
  sampleRows(column: Address, weights: Address, rows: number, taken: number, target: Address): void;
  preciseDot(left: Address, right: Address, rows: number): number;
}

export function linearKernel(arena: Arena): LinearKernel {
  return arena.link(base64);
}
