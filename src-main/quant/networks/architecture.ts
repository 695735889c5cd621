import type { Activation, LayerSettings, NetworkSettings, Pooling } from '#shared/schema/networks';
import { SCORES_A_COMPONENT } from './mixture';

/** What one row gives a layer. A row of features is a single step. */
export interface InputShape {
  steps: number;
  width: number;
}

interface Weighted {
  units: number;
  dropout: number;
}

type LayerKind =
  | ({ kind: 'dense'; activation?: Activation } & Weighted)
  | ({ kind: 'convolution'; activation: Activation; kernel: number; dilation: number } & Weighted)
  | ({ kind: 'lstm'; givesEveryStep: boolean } & Weighted)
  | { kind: 'pooling'; pooling: Pooling };

export type Layer = LayerKind & InputShape;

/** One array of a network's weights, as a matrix. A bias is a single row. */
export interface WeightBlock {
  role: 'kernel' | 'bias';
  layer: Layer;
  rows: number;
  columns: number;
  /** Where it starts among all the weights. */
  first: number;
}

export const LSTM_GATES = ['input', 'forget', 'candidate', 'output'];

function hiddenLayers(settings: NetworkSettings): LayerKind[] {
  if (settings.type === 'softmax') return [];
  const { activation, dropout } = settings;
  const own = (layer: LayerSettings): Exclude<LayerSettings, number> & Weighted =>
    typeof layer === 'number' ? { units: layer, dropout } : { dropout, ...layer };
  const dense = (layer: LayerSettings): LayerKind => ({ kind: 'dense', activation, ...own(layer) });
  switch (settings.type) {
    case 'mlp':
    case 'mixtureDensity':
      return settings.layers.map(dense);
    case 'conv1d': {
      const { layers, kernel, pooling, denseLayers } = settings;
      const convolutions = layers.map((layer, at): LayerKind => ({
        kind: 'convolution',
        activation,
        kernel,
        dilation: 2 ** at,
        ...own(layer),
      }));
      return [...convolutions, { kind: 'pooling', pooling }, ...denseLayers.map(dense)];
    }
    case 'lstm': {
      const { layers, denseLayers } = settings;
      const recurrent = layers.map((layer, at): LayerKind => ({
        kind: 'lstm',
        givesEveryStep: at < layers.length - 1,
        ...own(layer),
      }));
      return [...recurrent, ...denseLayers.map(dense)];
    }
  }
}

export function outputShapeOf(layer: Layer): InputShape {
  const { steps, width } = layer;
  if (layer.kind === 'pooling')
    return { steps: 1, width: layer.pooling === 'flatten' ? steps * width : width };
  return { steps: layer.kind === 'lstm' && !layer.givesEveryStep ? 1 : steps, width: layer.units };
}

/** The width of the last layer, if every class is among the training rows. Two classes share one score. */
export function mostScores(settings: NetworkSettings, classCount: number): number {
  if (settings.type === 'mixtureDensity') return SCORES_A_COMPONENT * settings.components;
  return classCount > 2 ? classCount : 1;
}

/** Every layer with the shape of its input. The last gives the scores. */
export function layersOf(settings: NetworkSettings, input: InputShape, scores: number): Layer[] {
  const kinds: LayerKind[] = [...hiddenLayers(settings), { kind: 'dense', units: scores, dropout: 0 }];
  return kinds.map((kind) => {
    const layer = { ...kind, ...input };
    // A filter has no use for the taps that reach back past the whole window.
    if (layer.kind === 'convolution')
      layer.kernel = Math.min(layer.kernel, Math.ceil(layer.steps / layer.dilation));
    input = outputShapeOf(layer);
    return layer;
  });
}

/** Each layer's kernel, an LSTM's recurrent kernel, and then the layer's bias. */
export function weightBlocks(layers: Layer[]): WeightBlock[] {
  let first = 0;
  return layers.flatMap((layer) => {
    if (layer.kind === 'pooling') return [];
    const { kind, units, width } = layer;
    const columns = kind === 'lstm' ? LSTM_GATES.length * units : units;
    const block = (role: WeightBlock['role'], rows: number): WeightBlock => {
      first += rows * columns;
      return { role, layer, rows, columns, first: first - rows * columns };
    };
    return [
      block('kernel', kind === 'convolution' ? layer.kernel * width : width),
      ...(kind === 'lstm' ? [block('kernel', units)] : []),
      block('bias', 1),
    ];
  });
}

export function weightCount(layers: Layer[]): number {
  return weightBlocks(layers).reduce((count, { rows, columns }) => count + rows * columns, 0);
}

export function blockOf(weights: Float32Array, { first, rows, columns }: WeightBlock): Float32Array {
  return weights.subarray(first, first + rows * columns);
}
