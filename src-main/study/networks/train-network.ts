import { setImmediate } from 'node:timers/promises';
import type { Tensor } from '@tensorflow/tfjs';
import { shuffler } from 'd3-array';
import { Arena, kernelMemory } from '#quant/kernels/arena';
import { outputsOf } from '#quant/models/outputs';
import { randomStream } from '#quant/models/random-stream';
import { type TrainingTable, layOutTable, watchedPart, withWeight } from '#quant/models/training-table';
import { adam } from '#quant/networks/adam';
import { type Layer, layersOf, weightBlocks } from '#quant/networks/architecture';
import { forward, weightMatrices } from '#quant/networks/forward';
import { initialWeights } from '#quant/networks/initial-weights';
import { inputShapeOf, inputsOf } from '#quant/networks/inputs';
import { laterMean } from '#quant/networks/later-mean';
import { lastLayerBlocks, scoreColumns } from '#quant/networks/network';
import { type Objective, batchLoss, objectiveOf } from '#quant/networks/objective';
import { rowRange } from '#quant/row-numbers';
import { joined, take } from '#quant/take';
import { InputError } from '#shared/input-error';
import type { NetworkSettings } from '#shared/schema/networks';
import type { FitOptions, FitRequest, FitResult } from '../fit-model';
import type { StepLosses } from '../pool/fit-tasks';
import type { TensorFlow } from './load-tensorflow';
import { tensorOperations } from './tensor-operations';

const TURN_MS = 50;

export type NetworkRequest = FitRequest<NetworkSettings>;

interface Descent {
  table: TrainingTable;
  objective: Objective;
  layers: Layer[];
  weights: Float32Array;
}

const labelMemory = kernelMemory();

/** Returns what takes one step down the loss of some of the table's rows, and gives the sum of that loss. */
function stepper(
  tf: TensorFlow,
  { settings, train }: NetworkRequest,
  { table, objective, layers, weights }: Descent,
  random: () => number,
): (batch: Uint32Array) => number {
  const ops = tensorOperations(tf, random);
  const move = adam(settings, weightBlocks(layers), weights);
  const inputs = inputsOf(train);
  const sources = withWeight(rowRange(0, inputs.count), train.weights);
  const [{ steps, width }] = layers;
  return (batch) =>
    tf.tidy(() => {
      let sum = 0;
      // A few numbers a row, so plain code finds the loss sooner than a chain of tensor operations would.
      const lossOf = tf.customGrad((scores) => {
        const values = (scores as Tensor).dataSync<'float32'>();
        const loss = batchLoss(objective, values, take(table.targets, batch), take(table.weights, batch));
        sum = loss.sum;
        return { value: tf.scalar(sum), gradFunc: () => tf.tensor(loss.gradient, (scores as Tensor).shape) };
      });
      const input = ops.constant(inputs.cut(take(sources, batch)), batch.length * steps, width);
      const gradientsAt = tf.grads((...matrices) => lossOf(forward(ops, layers, matrices, input)));
      move(
        gradientsAt(weightMatrices(ops, layers, weights)).map((gradient) => gradient.dataSync<'float32'>()),
      );
      return sum;
    });
}

/** The one training loop of every network. It gives the event loop a turn about 20 times a second. */
export async function trainNetwork(
  tf: TensorFlow,
  request: NetworkRequest,
  onSteps: NonNullable<FitOptions['onSteps']>,
): Promise<FitResult> {
  const { settings, seed, train, validation } = request;
  const { type, epochs, batchSize, earlyStopping } = settings;
  const table = layOutTable(new Arena(labelMemory), { ...request, train: { ...train, features: [] } });
  const objective = objectiveOf(settings, table);
  const layers = layersOf(settings, inputShapeOf(train), objective.prior.length);
  const random = randomStream(seed);
  const weights = initialWeights(layers, objective.prior, random);
  const step = stepper(tf, request, { table, objective, layers, weights }, random);
  const watched = inputsOf(validation);
  const [watchedTargets, watchedWeights] = [
    watchedPart(table, table.targets),
    watchedPart(table, table.weights),
  ];

  const curve: StepLosses[] = [];
  let [told, due, fraction] = [0, 0, 0];
  async function turn(): Promise<void> {
    onSteps(curve.slice(told), fraction);
    told = curve.length;
    await setImmediate();
    due = performance.now() + TURN_MS;
  }

  const order = rowRange(0, table.trainRows);
  // Batches are of one size, give or take a row: a last one of a few rows would end each epoch on a wild step.
  const batches = Math.ceil(order.length / batchSize);
  const batchStart = (batch: number): number => Math.floor((batch * order.length) / batches);
  let best = { epoch: 0, loss: Infinity, weights, scores: new Float32Array() as Float32Array };
  for (let epoch = 1; epoch <= epochs && epoch - best.epoch <= (earlyStopping || 1); epoch++) {
    shuffler(random)(order);
    const average = laterMean(weights, batches);
    let sum = 0;
    for (let batch = 0; batch < batches; batch++) {
      sum += step(order.subarray(batchStart(batch), batchStart(batch + 1)));
      average.after(batch);
      fraction = (epoch - 1 + (batch + 1) / batches) / epochs;
      if (performance.now() > due) await turn();
    }
    if (!Number.isFinite(sum) || !weights.every(Number.isFinite)) {
      throw new InputError(
        `The network's loss overflowed in epoch ${epoch}. Lower its learningRate.`,
        'models',
      );
    }

    const averaged = average.mean();
    const blocks: Float32Array[] = [new Float32Array()];
    for (const block of lastLayerBlocks(layers, averaged, watched)) {
      blocks.push(block);
      if (performance.now() > due) await turn();
    }
    const scores = joined(blocks);
    const { trainWeight, validationWeight } = table;
    const loss = batchLoss(objective, scores, watchedTargets, watchedWeights).sum / validationWeight;
    curve.push({ step: epoch, train: sum / trainWeight, validation: validationWeight > 0 ? loss : null });
    if (!earlyStopping || validationWeight === 0 || epoch === 1 || loss < best.loss) {
      best = { epoch, loss, weights: averaged, scores };
    }
  }
  onSteps(curve.slice(told), 1);

  const { classCount, learnedClasses, targetMean, targetSpread } = table;
  const model = {
    classCount,
    learnedClasses,
    targetMean,
    targetSpread,
    type,
    layers,
    weights: [...best.weights],
    ...(train.sequence?.scaling && { scaling: train.sequence.scaling }),
  };
  return { model, curve, outputs: outputsOf(model, 'logOdds', scoreColumns(model, best.scores)) };
}
