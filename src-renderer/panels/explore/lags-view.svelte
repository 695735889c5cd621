<script lang="ts">
  import Plot from '../../charts/plot.svelte';
  import Noted from './noted.svelte';
  import { laggedCorrelations } from './requests';

  const result = laggedCorrelations();
</script>

<Noted {result}>
  {#snippet plot({ against, columns, lags })}
    {#if columns.length === 0}
      <p class="empty">
        This needs two columns. Pick another on the right, add an instrument, or look at features.
      </p>
    {:else}
      <Plot
        title="Correlation with {against}"
        hint="A stem right of 0 means that the other column moves first."
        options={({ lagPlot }) =>
          lagPlot(columns, lags, `← ${against} leads · Lag (rows) · the other leads →`)}
      />
    {/if}
  {/snippet}
</Noted>
