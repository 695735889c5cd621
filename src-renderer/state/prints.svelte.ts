import type { Print } from '#shared/results/coverage';
import { activity, Task } from './activity.svelte';
import { call } from './engine';
import type { Pipeline } from './pipeline.svelte';

/** The off-market prints in view. The import lists the first few; finding the rest takes a pass of its own. */
export class Prints {
  #found = $state.raw<{ of: unknown; prints: Print[] }>();

  constructor(private readonly pipeline: Pipeline) {}

  get shown(): Print[] {
    const { data } = this.pipeline;
    return (this.#found?.of === data ? this.#found?.prints : data?.value.report.offMarketPrints) ?? [];
  }

  get hasMore(): boolean {
    const { data } = this.pipeline;
    if (!data || this.#found?.of === data) return false;
    const { offMarket, offMarketPrints, rolls } = data.value.report;
    return offMarket > offMarketPrints.length && rolls.length === 0;
  }

  async findAll(): Promise<void> {
    const { data } = this.pipeline;
    if (!data) return;
    const task = new Task('data', 'Off-market prints');
    const prints = await activity.run(task, (job) =>
      call('offMarketPrints', { document: data.document }, job),
    );
    this.#found = { of: data, prints };
  }
}
