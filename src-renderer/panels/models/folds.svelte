<script lang="ts">
  import { withoutWindowSentence } from '#shared/results/explanations';
  import Plot from '../../charts/plot.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import { readsWindows } from './model-types';

  const session = getSession();
  const folds = fetched(() => {
    const { pipeline, study } = session;
    if (!pipeline.features) return undefined;
    const { document } = pipeline.features;
    // Of the models, only those that read windows bear on the folds.
    const readers = Object.entries(study.models ?? {}).filter(([, { type }]) => readsWindows(type));
    const models = readers.length > 0 ? Object.fromEntries(readers) : undefined;
    const input = {
      document: { ...document, study: { ...document.study, validation: study.validation, models } },
    };
    return () => call('folds', input).catch((error: Error) => error.message);
  });
</script>

{#if typeof folds.value === 'object'}
  {const { spans, withoutWindow } = $derived(folds.value)}
  {#if withoutWindow}<p class="muted note">{withoutWindowSentence(withoutWindow)}</p>{/if}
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
  .note {
    padding: 4px 16px 0;
  }
  div {
    height: 100%;
    padding: 4px 16px;
  }
</style>
