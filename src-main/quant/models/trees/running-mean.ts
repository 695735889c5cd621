import type { Losses, Workshop } from '../learner';
import { scoreCount } from '../outputs';
import { meanLosses, rowBlocks } from '../row-loss';

const BLOCK_ROWS = 4096;
const LEAST_PROBABILITY = 1e-15;

/** A grown tree that waits to be added. */
export interface TreeSlot {
  values: Float32Array;
  rowLeaves: Int32Array;
}

export interface RunningMean {
  /** For each score, each row's sum over the trees so far. */
  sums: Float64Array[];
  /** Adds trees `begin` to `end`, which fill the first slots, and returns the losses of the mean after each. */
  add(begin: number, end: number): Losses[];
}

export function runningMean({ table, arena, crew }: Workshop, slots: TreeSlot[]): RunningMean {
  const { targets, weights, classCount } = table;
  const count = scoreCount(table);
  const sums = Array.from({ length: count }, () => arena.array(Float64Array, table.rows));
  const blocks = rowBlocks(table, BLOCK_ROWS);
  const blockLosses = slots.map(() => arena.array(Float64Array, blocks.length));
  const treeRange = arena.array(Int32Array, 2);

  function lossOf(begin: number, end: number, share: number): number {
    const first = sums[0];
    let loss = 0;
    for (let row = begin; row < end; row++) {
      const target = targets[row];
      const error = first[row] * share - target;
      if (classCount === 0) loss += weights[row] * error * error;
      else {
        const own = target < 0 ? 0 : count === 1 ? 1 - Math.abs(error) : sums[target][row] * share;
        loss -= weights[row] * Math.log(Math.max(own, LEAST_PROBABILITY));
      }
    }
    return loss;
  }

  const addToBlocks = crew.loop(blocks.length, (block) => {
    const { begin, end } = blocks[block];
    for (let tree = treeRange[0], slot = 0; tree < treeRange[1]; tree++, slot++) {
      const { values, rowLeaves } = slots[slot];
      sums.forEach((column, k) => {
        for (let row = begin; row < end; row++) column[row] += values[rowLeaves[row] * count + k];
      });
      blockLosses[slot][block] = lossOf(begin, end, 1 / (tree + 1));
    }
  });

  return {
    sums,
    add(begin, end) {
      if (begin === 0) for (const column of sums) column.fill(0);
      treeRange.set([begin, end]);
      addToBlocks();
      return blockLosses.slice(0, end - begin).map((losses) => meanLosses(table, blocks, losses));
    },
  };
}
