/**
 * Keeps shifted bars out of step with the unshifted ones. They start with a short bar. Once both series close on one
 * tick, as on a large trade, they would be the same ever after, so another short bar follows.
 */
export interface Stagger {
  offset: number;
  /** Of the threshold, for the open bar. */
  share: number;
}

export function startStagger(offset = 0): Stagger {
  return { offset, share: offset || 1 };
}

export function staggerAfter(stagger: Stagger, end: number, unshiftedEnds: Set<number> | undefined): void {
  stagger.share = unshiftedEnds?.has(end) ? stagger.offset : 1;
}
