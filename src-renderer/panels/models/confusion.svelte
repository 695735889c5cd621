<script lang="ts">
  import Plot from '../../charts/plot.svelte';
  import { getSession } from '../../state/session.svelte';

  const { training } = getSession();
</script>

{#if training.scores}
  {const { models } = $derived(training.scores)}
  <div class="columns">
    {#each Object.entries(models) as [name, result] (name)}
      {const { confusion, classes } = $derived(result.test ?? result)}
      <Plot
        title="{name}, on {result.test ? 'test' : 'validation'}"
        options={(plots) => plots.confusionPlot(confusion, classes)}
      />
    {/each}
  </div>
{:else}
  <p class="empty">Train the models to see their confusion matrices.</p>
{/if}

<style>
  .columns {
    grid-auto-columns: minmax(240px, 380px);
    height: 100%;
    max-height: 340px;
    padding-block: 8px;
  }
</style>
