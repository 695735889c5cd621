import type { SvmSettings } from '#shared/schema/models';
import {
  layOutRows,
  packRows,
  PANEL_ROWS,
  products,
  packedRange,
  squaredDistances,
} from '../../kernels/matrix';
import { centred, centresOf, packCentred } from '../distances/centred-rows';
import type { Workshop } from '../learner';
import { linearKernel } from '../linear/linear-kernel';
import type { LinearScores } from '../linear/linear-scores';
import { standardiser, totalVariance } from '../linear/standardiser';
import { markSample, randomStream } from '../random-stream';
import { inRounds, ownScratch } from '../rounds';
import type { TrainingTable } from '../training-table';
import { landmarkBasis } from './landmark-basis';
import type { RbfScores } from './rbf-scores';

const BLOCK_ROWS = 32;
/** Smaller values count as 0, since their products would be subnormal and slow. */
const NEGLIGIBLE = 1e-18;

export interface NystromFeatures {
  /** The training rows alone, with a feature for each landmark. */
  table: TrainingTable;
  /** Fills in the features, and returns what rewrites scores that are linear in them in terms of the kernel. */
  compute(onProgress: (fraction: number) => void): (linear: LinearScores) => RbfScores;
}

/**
 * Features whose products are the RBF kernel, as far as some training rows, the landmarks, span it (Williams and
 * Seeger, 2001). With every row a landmark, that is the kernel itself.
 */
export function nystromFeatures(workshop: Workshop, settings: SvmSettings): NystromFeatures {
  const { table, arena, crew, seed } = workshop;
  const { features, trainRows, validationStart: rows } = table;
  const count = Math.min(settings.landmarks, trainRows);
  const cells = arena.array(Float32Array, rows * count);
  const columns = Array.from({ length: count }, (_, at) => cells.subarray(at * rows, (at + 1) * rows));
  const moments = standardiser(workshop, 'measure');
  const basis = landmarkBasis(workshop, count);
  const packedLandmarks = layOutRows(arena, count, features.length);
  const packedWhitening = layOutRows(arena, count, count);
  const scratch = ownScratch(workshop, () => ({
    block: layOutRows(arena, BLOCK_ROWS, features.length),
    // Distances to one panel of rows come out as that panel of the next product, and may run past its end.
    nearness: layOutRows(arena, 2 * BLOCK_ROWS, count),
    whitened: arena.array(Float32Array, (count + PANEL_ROWS) * BLOCK_ROWS),
  }));
  // Each thread works these out when it first needs them, which is after the moments are taken.
  let ownCentres: number[] | undefined;
  const centres = (): number[] => (ownCentres ??= centresOf(moments));
  const gamma = (): number => settings.gamma ?? 1 / (totalVariance(moments.scales) || 1);

  const blocks = Math.ceil(rows / BLOCK_ROWS);
  const mapRows = inRounds(workshop, blocks, 64 * crew.seats, (item) => {
    const first = item * BLOCK_ROWS;
    const block = packCentred(
      arena,
      features,
      centres(),
      first,
      packedRange(scratch.block, 0, Math.min(BLOCK_ROWS, rows - first)),
    );
    const nearness = packedRange(scratch.nearness, 0, block.rows);
    const rate = gamma();
    for (let row = 0; row < block.rows; row += PANEL_ROWS) {
      const panel = packedRange(nearness, row, PANEL_ROWS).cells;
      squaredDistances(arena, packedLandmarks, packedRange(block, row, PANEL_ROWS), panel);
      linearKernel(arena).decay(panel.byteOffset, count * PANEL_ROWS, rate);
    }
    const { whitened } = scratch;
    products(arena, packedWhitening, nearness, whitened);
    for (let feature = 0, at = 0; feature < count; feature++) {
      for (let row = 0, to = feature * rows + first; row < block.rows; row++)
        cells[to + row] = whitened[at++];
    }
  });

  function inKernelTerms(linear: LinearScores, landmarks: number[][]): RbfScores {
    const slopes = linear.coefficients.map((ofScore) =>
      ofScore.map((value, at) => value * linear.scales[at]),
    );
    return {
      gamma: gamma(),
      centres: centres(),
      landmarks,
      coefficients: slopes.map((ofScore) =>
        landmarks.map((_, own) =>
          ofScore.reduce((sum, slope, at) => sum + slope * basis.whitening[at][own], 0),
        ),
      ),
      intercepts: slopes.map((ofScore, k) =>
        ofScore.reduce((sum, slope, at) => sum - slope * linear.means[at], linear.intercepts[k]),
      ),
    };
  }

  return {
    table: { ...table, features: columns, rows, validationRows: 0, validationWeight: 0 },
    compute(onProgress) {
      moments.run();
      const marks = new Uint8Array(trainRows);
      markSample(marks, count, randomStream(seed));
      const landmarks = [...marks.keys()]
        .filter((row) => marks[row])
        .map((row) => centres().map((centre, feature) => centred(features[feature][row], centre) + 0));
      basis.points.forEach((point, landmark) => point.fill(0).set(landmarks[landmark]));
      basis.compute(gamma());
      packRows(arena, transposed(basis.points, features.length), 0, packedLandmarks);
      packRows(arena, transposed(basis.whitening, count), 0, packedWhitening);
      mapRows((_, done) => onProgress(done / blocks));
      return (linear) => inKernelTerms(linear, landmarks);
    },
  };
}

function transposed(rows: Float64Array[], width: number): Float32Array[] {
  return Array.from({ length: width }, (_, column) =>
    Float32Array.from(rows.map((row) => (Math.abs(row[column]) < NEGLIGIBLE ? 0 : row[column]))),
  );
}
