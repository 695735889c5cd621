import type { Closes, ReturnShape } from '#quant/statistics/return-shape';
import type { Task } from './task';

/** Sorting a million returns on the engine's own thread would hold up the charts. */
export const returnShapeTask: Task<Closes, ReturnShape> = {
  name: 'returnShape',
  async run(closes) {
    const { returnShape } = await import('#quant/statistics/return-shape');
    return returnShape(closes);
  },
};
