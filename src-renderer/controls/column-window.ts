import { bisectRight } from 'd3-array';

/** The first columns say which row this is, so a wide table keeps them in view. */
export const FROZEN_COLUMNS = 2;
const BLOCK = 16;

/**
 * The columns [from, to) to draw after the frozen ones: those in view, in whole blocks, and a block on each side.
 * @param edges Where each column starts, and where the last one ends.
 */
export function columnWindow(
  edges: number[],
  scrollLeft: number,
  width: number,
): { from: number; to: number } {
  const blockAt = (pixel: number): number => Math.floor(bisectRight(edges, pixel) / BLOCK);
  return {
    from: Math.max(FROZEN_COLUMNS, (blockAt(scrollLeft) - 1) * BLOCK),
    to: (blockAt(scrollLeft + width) + 2) * BLOCK,
  };
}
