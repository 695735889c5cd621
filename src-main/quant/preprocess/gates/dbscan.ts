import { InputError } from '#shared/input-error';
import { countText, scoreText } from '#shared/number-text';
import type { DbscanSettings } from '#shared/schema/preprocess';
import type { GateFit, GateRows } from './gate';
import { lonelyRows, timeGap, usualSquaredDistance } from './neighbours';
import { packed, rowsOutside } from './space';

/** Ester and others (1996). A gate needs only the core points, so no clusters are traced. */
export function fitDbscan(
  { epsilon, minPoints }: DbscanSettings,
  { team, space, rows, path }: GateRows,
): GateFit {
  const rank = minPoints - 1;
  if (rank >= rows.length - 2 * timeGap(rows.length)) {
    throw new InputError(
      `DBSCAN has only ${countText(rows.length)} training rows, too few for a minPoints of ${minPoints}. Lower it, or use more events.`,
      `${path}.minPoints`,
    );
  }
  const { enough, sparse } = team.borrowing(() => {
    const reference = packed(team, space, rows);
    const enough = epsilon ? epsilon ** 2 : usualSquaredDistance(team, space, reference, rank);
    return { enough, sparse: lonelyRows(team, { space, rows, reference, rank, enough, gap: 0 }) };
  });
  if (sparse.length === rows.length) {
    throw new InputError(
      `No training row has ${minPoints} rows within DBSCAN's epsilon of ${epsilon}. Raise it, or leave it out to have it chosen.`,
      `${path}.epsilon`,
    );
  }
  const cores = packed(team, space, rowsOutside(sparse, rows.length));
  return {
    limit: { squaredRadius: enough },
    summary: `Accepts a row within ${scoreText(Math.sqrt(enough))} of one of ${countText(cores.rows)} core rows.`,
    strangeRows: () => lonelyRows(team, { space, rows: sparse, reference: cores, rank: 1, enough }),
    reference: () => cores,
  };
}
