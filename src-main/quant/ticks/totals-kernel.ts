import { type Address, type Arena, onceForEach } from '../kernels/arena';
import compiled from '../kernels/totals.as.ts?wasm';
import { LEVELS, type TickSegment } from './segment';

interface Kernel {
  addRun(totals: Address, from: number, to: number): void;
  addUpTo(totals: Address, isValue: number, from: number, to: number, limit: number): number;
  summariseLevel(totals: Address, level: number, count: number): void;
}

const linkedIn = onceForEach((arena) => ({
  kernel: arena.link<Kernel>(compiled),
  // The kernel expects the addresses to follow the totals, which fill a cache line.
  totals: arena.array(Float64Array, 8),
  addresses: arena.array(Uint32Array, 4 + 2 * LEVELS),
}));

/** The loops that add up ticks, and room for their totals, pointed at a segment until the next call. */
export function totalsKernelFor(
  segment: TickSegment,
  arena: Arena,
): { kernel: Kernel; totals: Float64Array } {
  const { tradedPrice, size, high, low, levels } = segment;
  const linked = linkedIn(arena);
  const arrays = [tradedPrice, size, high, low, ...levels.flatMap(({ sums, ranges }) => [sums, ranges])];
  linked.addresses.set(arrays.map(({ byteOffset }) => byteOffset));
  return linked;
}
