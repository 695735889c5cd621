import type { Workshop } from '../learner';
import type { RowLoss } from '../row-loss';
import { linearKernel } from './linear-kernel';
import type { Evaluation } from './minimise';

/**
 * Returns what evaluates the mean loss of linear scores, plus each feature's ridge / 2 times its squared coefficients.
 * A point holds, for each score in turn, a coefficient for each feature and then an intercept.
 */
export function linearObjective(
  { table, arena, crew }: Workshop,
  loss: RowLoss,
): (point: Float64Array, ridges: number[]) => Evaluation {
  const kernel = linearKernel(arena);
  const count = table.features.length;
  const width = count + 1;
  const stride = 4 * table.rows;
  const parameters = arena.array(Float32Array, loss.scores.length * width);
  const blockGradients = loss.blocks
    .filter(({ training }) => training)
    .map(() => arena.array(Float64Array, parameters.length));

  const evaluateBlocks = crew.loop(loss.blocks.length, (block) => {
    const { begin, end, training } = loss.blocks[block];
    const columns = table.features[0].byteOffset + 4 * begin;
    const rows = end - begin;
    loss.scores.forEach((scores, k) => {
      scores.fill(parameters[k * width + count], begin, end);
      const coefficients = parameters.byteOffset + 4 * k * width;
      kernel.addProducts(columns, stride, count, rows, coefficients, scores.byteOffset + 4 * begin);
    });
    loss.evaluate(block);
    if (!training) return;
    const sums = blockGradients[block];
    loss.gradients.forEach(({ byteOffset }, k) => {
      const residuals = byteOffset + 4 * begin;
      kernel.dotProducts(columns, stride, count, rows, residuals, sums.byteOffset + 8 * k * width);
      sums[k * width + count] = kernel.sum(residuals, rows);
    });
  });

  return (point, ridges) => {
    parameters.set(point);
    evaluateBlocks();
    const gradient = new Float64Array(point.length);
    for (const sums of blockGradients) {
      for (let index = 0; index < sums.length; index++) gradient[index] += sums[index];
    }
    let value = loss.losses().train / table.targetSpread ** 2;
    point.forEach((parameter, index) => {
      const pull = index % width === count ? 0 : ridges[index % width] * parameter;
      gradient[index] = gradient[index] / table.trainWeight + pull;
      value += (pull * parameter) / 2;
    });
    return { point, value, gradient };
  };
}
