import { type Address, type Arena, onceForEach } from '../kernels/arena';
import compiled from '../kernels/checksum.as.ts?wasm';

const kernelIn = onceForEach((arena) =>
  arena.link<{ checksum(start: Address, bytes: number): number }>(compiled),
);

/** Of bytes that lie in an arena. A library would copy them first. */
export function checksum(arena: Arena, bytes: Uint8Array): number {
  return kernelIn(arena).checksum(bytes.byteOffset, bytes.length);
}
