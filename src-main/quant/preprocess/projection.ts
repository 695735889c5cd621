import { onceForEach, type Address } from '../kernels/arena';
import base64 from '../kernels/projection.as.ts?wasm';
import type { Team, TeamLoop } from '../kernels/team';
import type { FeatureColumns } from '../models/learner';
import { LARGEST_VALUE, placedScaling, type Scaling } from './scaling';

interface ProjectionKernel {
  project(
    components: Address,
    panels: Address,
    rows: number,
    depth: number,
    target: Address,
    stride: number,
    largest: number,
  ): void;
}

const kernelOf = onceForEach((arena) => arena.link<ProjectionKernel>(base64));

const PANEL = 4;
const BLOCK_ROWS = 64;

/** Each output is a component's dot product with the scaled row. */
export interface Projection extends Scaling {
  components: Float64Array[];
}

interface Pass extends Scaling {
  features: FeatureColumns;
  loadings: Float64Array;
  output: Float32Array;
  stride: number;
}

const padded = (count: number): number => Math.ceil(count / PANEL) * PANEL;
const cellOf = (row: number, column: number, depth: number): number =>
  (row & ~3) * depth + PANEL * column + (row & 3);

const projectRows: TeamLoop<Pass> = {
  name: 'projectRows',
  scratchBytes: ({ features }) => 8 * BLOCK_ROWS * features.length,
  run({ features, centres, scales, loadings, output, stride }, block, scratch) {
    const depth = features.length;
    const first = block * BLOCK_ROWS;
    const rows = Math.min(BLOCK_ROWS, features[0].length - first);
    const panels = scratch.array(Float64Array, BLOCK_ROWS * depth);
    if (rows < BLOCK_ROWS) panels.fill(0);
    for (let column = 0; column < depth; column++) {
      const values = features[column];
      const centre = centres[column];
      const scale = scales[column];
      for (let row = 0; row < rows; row++)
        panels[cellOf(row, column, depth)] = (values[first + row] - centre) * scale;
    }
    const kernel = kernelOf(scratch);
    for (let component = 0; component * depth < loadings.length; component += PANEL) {
      const target = output.byteOffset + 4 * (component * stride + first);
      kernel.project(
        loadings.byteOffset + 8 * component * depth,
        panels.byteOffset,
        rows,
        depth,
        target,
        4 * stride,
        LARGEST_VALUE,
      );
    }
  },
};

export const projectionLoops = [projectRows];

/** In float64 and rounded once, so that an exported model, which adds in another order, gets the same float32. */
export function project(team: Team, projection: Projection, features: FeatureColumns): FeatureColumns {
  const { components } = projection;
  const depth = features.length;
  const rows = features[0].length;
  const stride = padded(rows);
  const output = team.arena.array(Float32Array, padded(components.length) * stride);
  team.borrowing(() => {
    const loadings = team.arena.array(Float64Array, padded(components.length) * depth).fill(0);
    components.forEach((values, component) => {
      for (let column = 0; column < depth; column++)
        loadings[cellOf(component, column, depth)] = values[column];
    });
    team.spread(
      projectRows,
      { ...placedScaling(team, projection), features, loadings, output, stride },
      Math.ceil(rows / BLOCK_ROWS),
    );
  });
  return components.map((_, component) => output.subarray(component * stride, component * stride + rows));
}

/** The components as a matrix of [columns, components]. */
export function loadingsOf({ centres, components }: Projection): number[] {
  return [...centres.keys()].flatMap((column) => components.map((values) => values[column]));
}
