import * as z from 'zod';
import { sequenceFields } from './sequence';
import { trainingFields } from './training';

const MOST_LAYERS = 16;

const units = z
  .int()
  .min(1)
  .max(4096)
  .meta({ title: 'Units', description: 'How wide the layer is.', slider: { min: 2, max: 256, log: true } });

const activation = z.enum(['relu', 'tanh', 'sigmoid']);
const ACTIVATION = { title: 'Activation', description: 'What bends the output of each hidden unit.' };

const dropout = z.number().min(0).max(0.9);
const DROPOUT = {
  title: 'Dropout',
  description: "The share of a hidden layer's outputs that each training step leaves out.",
  slider: { min: 0, max: 0.7 },
};

const kernel = z.int().min(1).max(64);
const KERNEL = { title: 'Kernel', description: 'How many steps a filter reads.', slider: { min: 2, max: 9 } };

const AS_MODEL = { whenAbsent: "The model's" };

const recurrentLayer = z.strictObject({
  units,
  dropout: dropout.optional().meta({ ...DROPOUT, ...AS_MODEL }),
});
const denseLayer = recurrentLayer.extend({
  activation: activation.optional().meta({ ...ACTIVATION, ...AS_MODEL }),
});
const convolutionLayer = denseLayer.extend({
  kernel: kernel.optional().meta({ ...KERNEL, ...AS_MODEL }),
  dilation: z
    .int()
    .min(1)
    .max(256)
    .optional()
    .meta({
      title: 'Dilation',
      description:
        'How far apart the steps that a filter reads are. By default 1, 2, 4… from layer to layer.',
      slider: { min: 1, max: 32, log: true },
    }),
});

function layersOf<Layer extends z.ZodObject>(
  layer: Layer,
): z.ZodArray<z.ZodUnion<readonly [typeof units, Layer]>> {
  const error = `must be a number of units from 1 to 4,096, or an object of ${Object.keys(layer.shape).join(', ')}`;
  return z.array(z.union([units, layer], { error })).max(MOST_LAYERS);
}

const hiddenLayers = layersOf(denseLayer)
  .min(1)
  .default([32, 16])
  .meta({ title: 'Layers', description: 'The hidden layers, from the features on.' });

const denseLayers = layersOf(denseLayer).default([]).meta({
  title: 'Dense layers',
  description: 'Hidden layers between those that read the steps and the output.',
});

const hiddenFields = {
  activation: activation.default('relu').meta(ACTIVATION),
  dropout: dropout.default(0.1).meta(DROPOUT),
};

const learningRate = (usual: number): z.ZodDefault<z.ZodNumber> =>
  z
    .number()
    .positive()
    .max(1)
    .default(usual)
    .meta({
      title: 'Learning rate',
      description: 'About how far one step of Adam moves each weight.',
      slider: { min: 0.0001, max: 0.1, log: true },
    });

const descentFields = {
  epochs: z
    .int()
    .min(1)
    .max(10_000)
    .default(100)
    .meta({
      title: 'Epochs',
      description: 'The most passes over the training rows.',
      slider: { min: 1, max: 1000, log: true },
    }),
  learningRate: learningRate(0.003),
  earlyStopping: z
    .int()
    .min(0)
    .default(10)
    .meta({
      title: 'Early stopping',
      description:
        'Stop after this many epochs without gain on held-back training rows, and keep the best. 0 is off.',
      unit: 'epochs',
      slider: { min: 0, max: 50 },
    }),
  batchSize: z
    .int()
    .min(1)
    .max(65_536)
    .default(128)
    .meta({
      title: 'Batch size',
      description: 'The rows that one step learns from.',
      unit: 'rows',
      slider: { min: 16, max: 2048, log: true },
      advanced: true,
    }),
  weightDecay: z
    .number()
    .min(0)
    .max(1)
    .default(0.01)
    .meta({
      title: 'Weight decay',
      description: 'Each step shrinks the weights by this share of the learning rate, as AdamW does.',
      slider: { min: 0.001, max: 1, log: true },
      advanced: true,
    }),
  ...trainingFields,
};

const softmax = z
  .strictObject({ type: z.literal('softmax'), ...descentFields, learningRate: learningRate(0.01) })
  .meta({ title: 'Softmax', description: 'The simplest network: from features to classes in one layer.' });

const mlp = z
  .strictObject({ type: z.literal('mlp'), layers: hiddenLayers, ...hiddenFields, ...descentFields })
  .meta({ title: 'Perceptron', description: 'A network of hidden layers over the features.' });

const conv1d = z
  .strictObject({
    type: z.literal('conv1d'),
    ...sequenceFields,
    layers: layersOf(convolutionLayer).min(1).default([16, 16]).meta({
      title: 'Layers',
      description: 'Causal convolutions. Each unit is a filter that slides along the window.',
    }),
    kernel: kernel.default(3).meta(KERNEL),
    pooling: z.enum(['flatten', 'mean', 'last']).default('flatten').meta({
      title: 'Pooling',
      description: 'What goes on from the last convolution: every step, their mean, or the last alone.',
    }),
    denseLayers,
    ...hiddenFields,
    ...descentFields,
  })
  .meta({
    title: 'Convolutional',
    description: "Filters that find shapes in an event's recent bars.",
  });

const lstm = z
  .strictObject({
    type: z.literal('lstm'),
    ...sequenceFields,
    layers: layersOf(recurrentLayer)
      .min(1)
      .default([16])
      .meta({ title: 'Layers', description: 'LSTM layers, each reading the steps of the one before.' }),
    denseLayers,
    ...hiddenFields,
    activation: hiddenFields.activation.meta({
      ...ACTIVATION,
      description: 'What bends the output of each unit of the dense layers.',
      advanced: true,
    }),
    ...descentFields,
    learningRate: learningRate(0.01),
  })
  .meta({
    title: 'LSTM',
    description: "Reads an event's recent bars in order, and learns what to remember.",
  });

const mixtureDensity = z
  .strictObject({
    type: z.literal('mixtureDensity'),
    components: z
      .int()
      .min(1)
      .max(16)
      .default(3)
      .meta({
        title: 'Components',
        description: 'How many normal distributions are mixed. More than one allows fat tails and skew.',
        slider: { min: 1, max: 8 },
      }),
    layers: hiddenLayers,
    ...hiddenFields,
    ...descentFields,
  })
  .meta({
    title: 'Mixture density',
    description: 'A network that predicts the whole distribution of a number, and so its changing variance.',
  });

export const networkSchemas = [softmax, mlp, conv1d, lstm, mixtureDensity] as const;

export type NetworkSettings = z.output<(typeof networkSchemas)[number]>;
export type LayerSettings = number | z.output<typeof convolutionLayer>;
export type Activation = z.output<typeof activation>;
export type Pooling = z.output<typeof conv1d>['pooling'];

export function isNetwork<Typed extends { type: string }>(
  model: Typed,
): model is Extract<Typed, Pick<NetworkSettings, 'type'>> {
  return networkSchemas.some(({ shape }) => shape.type.value === model.type);
}
