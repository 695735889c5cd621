import { onceForEach, type Address } from '../../kernels/arena';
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
  preciseDistance(left: Address, right: Address, rows: number): number;
  addMultiple(target: Address, factor: number, other: Address, rows: number): void;
  foldRows(triangle: Address, columns: Address, rows: number, count: number): void;
  decay(values: Address, count: number, rate: number): void;
}

export const linearKernel = onceForEach((arena) => arena.link<LinearKernel>(base64));
