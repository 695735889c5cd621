import type { GateType } from '#shared/schema/preprocess';
import type { PackedRows } from '../../kernels/matrix';
import type { Team } from '../../kernels/team';
import type { Scaling } from '../scaling';
import type { Space } from './space';

/** Accepts a row whose random Fourier features, times `weights`, add up to `offset` or more. */
export interface Boundary {
  frequencies: PackedRows;
  weights: Float32Array;
  offset: number;
}

/** A row must be within a distance of some reference row, or else inside a boundary. */
export type Limit = { squaredRadius: number } | Boundary;

export interface Gate extends Scaling {
  gate: GateType;
  /** Training rows, scaled. A rejected row is explained by how it differs from the nearest. */
  reference: PackedRows;
  limit: Limit;
}

export interface GateRows {
  team: Team;
  space: Space;
  /** Every training row. */
  rows: Uint32Array;
  random: () => number;
  /** The step's place in the study, for messages. */
  path: string;
}

/** What a kind of gate learns. Its arrays may lie in the team's arena. */
export interface GateFit {
  limit: Limit;
  summary: string;
  /** The training rows that it would not accept. */
  strangeRows(): Uint32Array;
  /** Its reference, given the training rows that stay. */
  reference(kept: Uint32Array): PackedRows;
}
