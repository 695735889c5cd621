import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { SharedJobs } from '#study/shared-jobs';
import { StageCache } from '#study/stage-cache';
import { openWorkspace } from '#workspace/workspace';
import { scratchFolder } from '../support/scratch';

const jobOf = (controller = new AbortController()) => ({ signal: controller.signal, report: vi.fn() });
const cacheOf = (workspace, budget = 2 ** 20) => new StageCache(workspace, new SharedJobs(), budget);

describe('the stage cache', () => {
  async function computedFor(inputs, budget) {
    const cache = cacheOf(await openWorkspace(scratchFolder()), budget);
    const computed = [];
    for (const input of inputs) {
      await cache
        .stage({
          name: 'bars',
          inputs: [input],
          compute: async () => new Uint8Array(100).fill(computed.push(input)),
        })
        .get(jobOf());
    }
    return computed;
  }

  test('keeps the two latest results of a stage', async () => {
    expect(await computedFor([1, 2, 1, 3, 1, 2])).toEqual([1, 2, 3, 2]);
  });

  test('keeps only the latest when two are over its budget', async () => {
    expect(await computedFor([1, 1, 2, 1], 150)).toEqual([1, 2, 1]);
  });

  test.each([
    [1000, [true, true, true, true]],
    [250, [true, false, true, true]],
  ])('keeps results apart on shelves, as far as a budget of %i allows', async (budget, kept) => {
    const cache = cacheOf(await openWorkspace(scratchFolder()), budget);
    const stages = [cache, cache.apart('a'), cache.apart('b'), cache.apart('c')].map((shelf, input) =>
      shelf.stage({ name: 'bars', inputs: [input], compute: async () => new Uint8Array(100) }),
    );
    for (const stage of stages) await stage.get(jobOf());
    // A look counts as a use, so the newest is looked at first.
    const results = await Promise.all(stages.reverse().map((stage) => stage.peek()));
    expect(results.reverse().map(Boolean)).toEqual(kept);
  });

  test('serves a stored result to the next engine, and never a damaged one', async () => {
    const workspace = await openWorkspace(scratchFolder());
    const compute = vi.fn(async () => Float64Array.of(1, 2, 3));
    const get = () =>
      cacheOf(workspace).stage({ name: 'model', inputs: [], alwaysStore: true, compute }).get(jobOf());
    await get();
    expect([...(await get())]).toEqual([1, 2, 3]);
    expect(compute).toHaveBeenCalledTimes(1);

    const file = join(workspace.cache, readdirSync(workspace.cache)[0]);
    writeFileSync(
      file,
      readFileSync(file).map((byte, at, bytes) => (at === bytes.length - 1 ? byte ^ 1 : byte)),
    );
    expect([...(await get())]).toEqual([1, 2, 3]);
    expect(compute).toHaveBeenCalledTimes(2);
  });
});

describe('a shared job', () => {
  function twoCallers() {
    const jobs = new SharedJobs();
    const work = {};
    const compute = vi.fn((job) => new Promise((finish) => Object.assign(work, { job, finish })));
    const controllers = [new AbortController(), new AbortController()];
    const callers = controllers.map(jobOf);
    return {
      jobs,
      work,
      compute,
      controllers,
      callers,
      results: callers.map((job) => jobs.join('key', job, compute)),
    };
  }

  test('runs once, reports to all, and outlives a caller that cancels', async () => {
    const { work, compute, controllers, callers, results } = twoCallers();
    work.job.report('half');
    controllers[0].abort();
    await expect(results[0]).rejects.toHaveProperty('name', 'AbortError');
    expect(work.job.signal.aborted).toBe(false);
    work.finish(7);
    expect(await results[1]).toBe(7);
    expect(compute).toHaveBeenCalledTimes(1);
    for (const { report } of callers) expect(report).toHaveBeenCalledWith('half');
  });

  test('stops when the last caller cancels, and starts afresh for the next', async () => {
    const { jobs, work, controllers, results } = twoCallers();
    controllers.forEach((controller) => controller.abort());
    await Promise.allSettled(results);
    expect(work.job.signal.aborted).toBe(true);
    expect(await jobs.join('key', jobOf(), async () => 8)).toBe(8);
  });
});
