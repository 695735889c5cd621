import { type Model, predictorOf } from '#quant/models/models';
import { scoreCount } from '#quant/models/outputs';

/** The log odds of a class that training never saw, which make its probability 0. */
const NEVER = -1e30;

/**
 * Scores × `places` + `offsets` has one column for each class. Of two learned classes, the first has log odds 0, or
 * the share that is left.
 */
export function classColumns(model: Model): { isShares: boolean; places: number[]; offsets: number[] } {
  const { classCount, learnedClasses } = model;
  const isShares = predictorOf(model.type).link === 'shares';
  const classes = [...Array(classCount).keys()];
  const scored = learnedClasses.slice(-scoreCount(model));
  const isRest = (k: number): number => Number(isShares && scored.length === 1 && k === learnedClasses[0]);
  return {
    isShares,
    places: scored.flatMap((own) => classes.map((k) => Number(k === own) - isRest(k))),
    offsets: classes.map((k) => (isShares || learnedClasses.includes(k) ? isRest(k) : NEVER)),
  };
}
