import { type Address, onceForEach } from '../kernels/arena';
import compiled from '../kernels/totals.as.ts?wasm';

const TOTALS = 8;

interface Kernel {
  addRun(
    totals: Address,
    price: Address,
    size: Address,
    high: Address,
    low: Address,
    small: Address,
    large: Address,
    from: number,
    to: number,
  ): void;
  summariseTicks(
    totals: Address,
    price: Address,
    size: Address,
    high: Address,
    low: Address,
    count: number,
    figures: Address,
  ): void;
  summariseBlocks(totals: Address, parts: Address, count: number, figures: Address): void;
}

/** The loops that add up ticks, and room for their totals, in the memory that the ticks lie in. */
export const totalsKernelIn = onceForEach((arena) => ({
  kernel: arena.link<Kernel>(compiled),
  totals: arena.array(Float64Array, TOTALS),
}));
