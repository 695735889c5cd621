import type { Address } from '../kernels/arena';
import logLossKernel from '../kernels/log-loss.as.ts?wasm';
import { scoreCount } from './class-probabilities';
import type { Losses, Workshop } from './learner';

type Columns = [scores: Address, classes: Address, weights: Address, gradients: Address, hessians: Address];

interface Kernel {
  binaryLoss(...args: [...Columns, begin: number, end: number]): number;
  softmaxLoss(...args: [...Columns, begin: number, end: number, stride: number, classCount: number]): number;
}

/** Keeps the starting scores finite for a class whose rows have no weight. */
const LEAST_SHARE = 1e-12;

/** Consecutive rows, all of training or all of validation. */
export interface RowBlock {
  begin: number;
  end: number;
  training: boolean;
}

/** The scores of a table's rows, with their log loss and its derivatives. One column for each score. */
export class LogLoss {
  readonly scores: Float32Array[];
  readonly gradients: Float32Array[];
  readonly hessians: Float32Array[];
  /** Each learned class's share of the training weight. */
  readonly shares: number[];
  /** The scores that predict those shares. */
  readonly priorScores: number[];
  /** Fixed by the table alone, so that sums are the same on any number of threads. Training comes first. */
  readonly blocks: RowBlock[] = [];
  readonly #blockLosses: Float64Array;
  readonly #kernel: Kernel;

  constructor(
    private readonly workshop: Workshop,
    blockRows: number,
  ) {
    const { table, arena } = workshop;
    const columns = (): Float32Array[] =>
      Array.from({ length: scoreCount(table) }, () => arena.array(Float32Array, table.rows));
    this.scores = columns();
    this.gradients = columns();
    this.hessians = columns();
    this.shares = table.classWeights.map((weight) => Math.max(weight / table.trainWeight, LEAST_SHARE));
    const logShares = this.shares.map(Math.log);
    this.priorScores = this.scores.length === 1 ? [logShares[1] - logShares[0]] : logShares;
    for (let begin = 0, end; begin < table.rows; begin = end) {
      const training = begin < table.validationStart;
      end = Math.min(begin + blockRows, training ? table.validationStart : table.rows);
      this.blocks.push({ begin, end, training });
    }
    this.#blockLosses = arena.array(Float64Array, this.blocks.length);
    this.#kernel = arena.link(logLossKernel);
  }

  /** Brings one block's loss and derivatives up to date with its scores. */
  evaluate(block: number): void {
    const { classes, weights, rows } = this.workshop.table;
    const { begin, end } = this.blocks[block];
    const { binaryLoss, softmaxLoss } = this.#kernel;
    this.#blockLosses[block] = (this.scores.length === 1 ? binaryLoss : softmaxLoss)(
      this.scores[0].byteOffset,
      classes.byteOffset,
      weights.byteOffset,
      this.gradients[0].byteOffset,
      this.hessians[0].byteOffset,
      4 * begin,
      4 * end,
      4 * rows,
      this.scores.length,
    );
  }

  losses(): Losses {
    const { trainWeight, validationWeight } = this.workshop.table;
    let train = 0;
    let validation = 0;
    this.blocks.forEach(({ training }, block) => {
      if (training) train += this.#blockLosses[block];
      else validation += this.#blockLosses[block];
    });
    return {
      train: train / trainWeight,
      validation: validationWeight > 0 ? validation / validationWeight : null,
    };
  }
}
