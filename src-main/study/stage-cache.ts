import type { Job } from '#shared/job';
import { loadResult, storeResult } from '#workspace/cache-folder';
import { cacheKey } from '#workspace/content-key';
import type { Workspace } from '#workspace/workspace';
import type { SharedJobs } from './shared-jobs';

/** Results that took less than this are quicker to compute again than to store for every move of a slider. */
const WORTH_STORING_MS = 1000;
/** About what storing takes, so that a large result must have cost more. */
const STORED_BYTES_A_MS = 50_000;
/** Enough to undo a change at once, and few enough that memory stays flat. */
const KEPT_OF_EACH_STAGE = 2;

/** A result that is computed when first asked for. Its key is known without computing anything. */
export interface Stage<Result> {
  key: string;
  /** The results of one name take each other's place in memory. */
  name: string;
  get(job: Job): Promise<Result>;
  /** The result, if it need not be computed. */
  peek(): Promise<Result | undefined>;
}

/** One field of a stage's result. */
export function partOf<Result, Field extends keyof Result>(
  { get, peek, ...identity }: Stage<Result>,
  field: Field,
): Stage<Result[Field]> {
  return {
    ...identity,
    get: async (job) => (await get(job))[field],
    peek: async () => (await peek())?.[field],
  };
}

export interface StageDefinition<Result> {
  name: string;
  /** Everything that the result depends on: settings, and the keys of earlier stages. */
  inputs: unknown[];
  /** Stores the result however quick it was, for one whose presence the user sees. */
  alwaysStore?: boolean;
  /** Never stores it, for a result that mostly points into those of earlier stages. */
  neverStore?: boolean;
  compute(job: Job): Promise<Result>;
}

interface Kept {
  name: string;
  isApart: boolean;
  result: unknown;
  bytes: number;
}

function bytesOf(value: unknown, counted = new Set<object>()): number {
  if (typeof value !== 'object' || value === null || counted.has(value)) return 8;
  counted.add(value);
  if (ArrayBuffer.isView(value)) return value.byteLength;
  return Object.values(value).reduce((sum: number, part) => sum + bytesOf(part, counted), 0);
}

/** Keeps the latest results of each stage in memory, and the costly ones on disk. */
export class StageCache {
  constructor(
    private readonly workspace: Workspace,
    private readonly jobs: SharedJobs,
    private readonly budget: number,
    /** The least recently used first. */
    private readonly kept = new Map<string, Kept>(),
    private readonly shelf = '',
  ) {}

  /**
   * The same cache, for stages that are in use beside others of their name. Each shelf keeps its own latest results,
   * as far as the budget allows.
   */
  apart(shelf: string): StageCache {
    return new StageCache(this.workspace, this.jobs, this.budget, this.kept, `${this.shelf}${shelf}/`);
  }

  stage<Result>({ name, inputs, alwaysStore, neverStore, compute }: StageDefinition<Result>): Stage<Result> {
    const key = cacheKey(name, ...inputs);
    const peek = async (): Promise<Result | undefined> => {
      const result = this.kept.get(key)?.result ?? (await loadResult(this.workspace, key));
      if (result !== undefined) this.keep(key, name, result);
      return result as Result | undefined;
    };
    const peekOrCompute = async (job: Job): Promise<Result> => {
      const known = await peek();
      if (known !== undefined) return known;
      const start = performance.now();
      const result = await compute(job);
      this.keep(key, name, result);
      const worthMs = Math.max(WORTH_STORING_MS, bytesOf(result) / STORED_BYTES_A_MS);
      if (alwaysStore || (!neverStore && performance.now() - start > worthMs)) {
        // A full disk costs only the time to compute the result again.
        await storeResult(this.workspace, key, result).catch(() => undefined);
      }
      return result;
    };
    return { key, name: this.shelf + name, peek, get: (job) => this.jobs.join(key, job, peekOrCompute) };
  }

  /** Empties the memory, and leaves the disk as it is. */
  forget(): void {
    this.kept.clear();
  }

  private keep(key: string, name: string, result: unknown): void {
    const entry = this.kept.get(key) ?? {
      name: this.shelf + name,
      isApart: this.shelf !== '',
      result,
      bytes: bytesOf(result),
    };
    this.kept.delete(key);
    this.kept.set(key, entry);
    const newer = new Map<string, number>();
    let bytes = 0;
    for (const [oldKey, old] of [...this.kept].reverse()) {
      const rank = newer.get(old.name) ?? 0;
      newer.set(old.name, rank + 1);
      bytes += old.bytes;
      const isSpare = rank > 0 || (old.isApart && old !== entry);
      if (rank >= KEPT_OF_EACH_STAGE || (isSpare && bytes > this.budget)) this.kept.delete(oldKey);
    }
  }
}
