import { InputError } from '#shared/input-error';
import { bytesText } from '#shared/bytes-text';
import { countText } from '#shared/number-text';
import { MEMORY_SHARES, type Resources } from '#workspace/resources';
import type { FeatureLayout } from './feature-layout';

/** The stored values, and the table of float32 that models read. */
export function featureBytes({ frames, layouts, columns }: FeatureLayout): number {
  const stored = frames.reduce((sum, { plan }, at) => sum + plan.results.length * layouts[at].bars.length, 0);
  const cells = columns.length * layouts[0].places.length;
  return stored * Float64Array.BYTES_PER_ELEMENT + cells * Float32Array.BYTES_PER_ELEMENT;
}

export function mostFeatureBytes({ memory }: Resources): number {
  return memory * MEMORY_SHARES.oneResult;
}

export function checkFits(layout: FeatureLayout, resources: Resources): void {
  const [bytes, most] = [featureBytes(layout), mostFeatureBytes(resources)];
  if (bytes <= most) return;
  const size = `${countText(layout.layouts[0].places.length)} events by ${countText(layout.columns.length)} features`;
  throw new InputError(
    `${size} do not fit in memory: they need ${bytesText(bytes)}, and may use ${bytesText(most)}. Use fewer of either, or raise --memory.`,
    'features',
  );
}
