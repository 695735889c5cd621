import { countText } from '#shared/number-text';
import type { LayerOutline } from '#shared/results/models';

export function shapeText({ steps, width }: Pick<LayerOutline, 'steps' | 'width'>): string {
  return steps > 1 ? `${steps} × ${countText(width)}` : countText(width);
}

export function layerText(layer: LayerOutline): string {
  const weights = layer.weights > 0 ? ` · ${countText(layer.weights)} weights` : '';
  return `Gives ${shapeText(layer)}${weights}`;
}
