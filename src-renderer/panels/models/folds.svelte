<script lang="ts">
  import Plot from '../../charts/plot.svelte';
  import { getSession } from '../../state/session.svelte';

  const { training } = getSession();
</script>

{#if training.scores}
  {const { parts } = $derived(training.scores)}
  <div>
    <Plot
      title="Parts in time"
      hint="Rows whose labels reach into a later part are purged."
      options={(plots) => plots.foldsPlot(parts)}
    />
  </div>
{:else}
  <p class="empty">Train the models to see their folds.</p>
{/if}

<style>
  div {
    height: 100%;
    max-height: 260px;
    padding: 8px 16px;
  }
</style>
