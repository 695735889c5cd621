<script lang="ts">
  import { untrack } from 'svelte';
  import ProgressBar from '../../controls/progress-bar.svelte';
  import { activity } from '../../state/activity.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import { upTo } from '../../state/steps';
  import ImportQuestion from './import-question.svelte';
  import Overview from './overview.svelte';
  import Preview from './preview.svelte';

  const session = getSession();
  const { shown } = session;
  const { pipeline } = $derived(shown);
  const failure = $derived(pipeline.failureBefore('data'));
  const task = $derived(activity.tasks.find(({ stage }) => stage === 'data'));

  $effect(() => {
    void shown.document;
    untrack(() => pipeline.refresh());
  });

  const preview = fetched(() => {
    const document = upTo('data', shown.document);
    void [failure, pipeline.data];
    // The import fails for the same cause, and says so.
    return () => call('preview', { document }).catch(() => null);
  });
  $effect(() => {
    session.preview = preview.value;
  });

  /** Once a question is asked, the rows stay in view until an answer works. */
  let stoppedAfter = $state.raw<unknown>();
  $effect(() => {
    if (failure) stoppedAfter = untrack(() => pipeline.data);
  });
  const hasTicks = $derived(pipeline.data && (pipeline.isCurrent('data') || pipeline.data !== stoppedAfter));
</script>

{#if hasTicks && !failure}
  <Overview />
{:else}
  <div class="view">
    {#if failure}
      <ImportQuestion error={failure.error} />
    {:else}
      <section class="row" aria-label="Import in progress">
        <ProgressBar label="Import" fraction={task?.progress?.fraction} />
        <span class="grow clipped">{task?.progress?.doing ?? 'Importing…'}</span>
        <button onclick={() => task?.cancel()}>Cancel the import</button>
      </section>
    {/if}
    <div role="region" aria-label="Preview">
      {#if session.shown.instrument.files}<Preview />{/if}
    </div>
  </div>
{/if}

<style>
  .view {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  section {
    height: 75px;
    gap: 12px;
    margin: 12px 12px 4px;
    padding: 0 12px;
    border: 1px solid var(--border);
    border-radius: 6px;
    background: var(--panel);
  }
</style>
