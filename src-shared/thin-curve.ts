import { groups } from 'd3-array';
import type { CurvePoint } from './job';

/** About `most` of one model's points: evenly spaced steps of each fold, and its last. */
export function thinCurve(curve: CurvePoint[], most: number): CurvePoint[] {
  const stride = Math.ceil(curve.length / most);
  return groups(curve, ({ fold }) => fold).flatMap(([, points]) =>
    points.filter((_, place) => place % stride === 0 || place === points.length - 1),
  );
}
