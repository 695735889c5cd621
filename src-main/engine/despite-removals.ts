import type { Services } from '#study/services';
import { lastRemoval } from '#workspace/removal';

/** A removal is marked just before its file goes, and some disks keep times only to two seconds. */
const MARK_SLACK_MS = 2000;
const MOST_ATTEMPTS = 5;

/** Gives a way to run work while this process or another may clear the cache or remove imports. */
export function despiteRemovals({
  workspace,
  cache,
  segments,
}: Services): <Result>(work: () => Promise<Result>, signal: AbortSignal) => Promise<Result> {
  let seen = lastRemoval(workspace);
  return async (work, signal) => {
    for (let attempt = 1; ; attempt++) {
      const [start, removal] = [Date.now(), lastRemoval(workspace)];
      if (removal !== seen) {
        seen = removal;
        cache.forget();
        segments.forget();
      }
      try {
        return await work();
      } catch (error) {
        const mayHaveLostFile = lastRemoval(workspace) > start - MARK_SLACK_MS;
        if (signal.aborted || !mayHaveLostFile || attempt === MOST_ATTEMPTS) throw error;
      }
    }
  };
}
