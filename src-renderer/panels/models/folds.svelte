<script lang="ts">
  import Plot from '../../charts/plot.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';

  const session = getSession();
  const folds = fetched(() => {
    const { pipeline, study } = session;
    if (!pipeline.features) return undefined;
    const { document } = pipeline.features;
    const input = { document: { ...document, study: { ...document.study, validation: study.validation } } };
    return () => call('folds', input).catch((error: Error) => error.message);
  });
</script>

{#if typeof folds.value === 'object'}
  {const { spans } = $derived(folds.value)}
  <div style:max-height="{120 + 30 * ((spans.at(-1)?.fold ?? 0) + 1)}px">
    <Plot
      title="Folds in time"
      hint="A row is purged if its label reaches into a held-out block, or starts in the embargo after one."
      options={(plots) => plots.foldsPlot(spans)}
    />
  </div>
{:else}
  <p class="empty">{folds.value ?? 'The folds appear once the data set is ready.'}</p>
{/if}

<style>
  div {
    height: 100%;
    padding: 4px 16px;
  }
</style>
