import type { Address } from '../kernels/arena';
import lossesKernel from '../kernels/losses.as.ts?wasm';
import type { Losses, Workshop } from './learner';
import { scoreCount } from './outputs';
import type { TrainingTable } from './training-table';

type LossName = 'binaryLoss' | 'softmaxLoss' | 'squaredLoss' | 'hingeLoss' | 'tubeLoss';
type Columns = [scores: Address, targets: Address, weights: Address, gradients: Address, hessians: Address];
type LossKernel = (...args: [...Columns, begin: number, end: number, ...extras: number[]]) => number;

/** Consecutive rows, all of training or all of validation. */
export interface RowBlock {
  begin: number;
  end: number;
  training: boolean;
}

/** Fixed by the table alone, so that sums are the same on any number of threads. Training comes first. */
export function rowBlocks({ rows, validationStart }: TrainingTable, blockRows: number): RowBlock[] {
  const blocks: RowBlock[] = [];
  for (let begin = 0, end; begin < rows; begin = end) {
    const training = begin < validationStart;
    end = Math.min(begin + blockRows, training ? validationStart : rows);
    blocks.push({ begin, end, training });
  }
  return blocks;
}

/** The mean losses, from each block's weighted sum. Squared errors go back to the label's own unit. */
export function meanLosses(table: TrainingTable, blocks: RowBlock[], sums: Float64Array): Losses {
  const { trainWeight, validationWeight, targetSpread } = table;
  let train = 0;
  let validation = 0;
  blocks.forEach(({ training }, block) => {
    if (training) train += sums[block];
    else validation += sums[block];
  });
  return {
    train: (targetSpread ** 2 * train) / trainWeight,
    validation: validationWeight > 0 ? (targetSpread ** 2 * validation) / validationWeight : null,
  };
}

/** The scores that do best without features: the log odds of the classes, or the mean number. */
export function priorScores({ classCount, classWeights, trainWeight }: TrainingTable): number[] {
  if (classCount === 0) return [0];
  const logShares = classWeights.map((weight) => Math.log(weight / trainWeight));
  return logShares.length === 2 ? [logShares[1] - logShares[0]] : logShares;
}

/** The scores of a table's rows, with their loss and its derivatives. One column for each score. */
export class RowLoss {
  readonly scores: Float32Array[];
  readonly gradients: Float32Array[];
  readonly hessians: Float32Array[];
  readonly blocks: RowBlock[];
  /** Each block's weighted loss. */
  readonly sums: Float64Array;
  readonly #kernel: LossKernel;
  readonly #extras: number[];

  /** The loss is the log loss or the squared error, unless `margin` asks for that of a support vector machine. */
  constructor(
    private readonly workshop: Workshop,
    blockRows: number,
    margin?: { epsilon: number },
  ) {
    const { table, arena } = workshop;
    const count = scoreCount(table);
    const columns = (): Float32Array[] =>
      Array.from({ length: count }, () => arena.array(Float32Array, table.rows));
    this.scores = columns();
    this.gradients = columns();
    this.hessians = columns();
    this.blocks = rowBlocks(table, blockRows);
    this.sums = arena.array(Float64Array, this.blocks.length);
    const kernels = arena.link<Record<LossName, LossKernel>>(lossesKernel);
    if (table.classCount === 0) {
      this.#kernel = margin ? kernels.tubeLoss : kernels.squaredLoss;
      this.#extras = margin ? [margin.epsilon] : [];
    } else {
      this.#kernel = margin ? kernels.hingeLoss : count === 1 ? kernels.binaryLoss : kernels.softmaxLoss;
      this.#extras = [4 * table.rows, count];
    }
  }

  /** Brings one block's loss and derivatives up to date with its scores. */
  evaluate(block: number): void {
    const { targets, weights } = this.workshop.table;
    const { begin, end } = this.blocks[block];
    this.sums[block] = this.#kernel(
      this.scores[0].byteOffset,
      targets.byteOffset,
      weights.byteOffset,
      this.gradients[0].byteOffset,
      this.hessians[0].byteOffset,
      4 * begin,
      4 * end,
      ...this.#extras,
    );
  }

  losses(): Losses {
    return meanLosses(this.workshop.table, this.blocks, this.sums);
  }
}
