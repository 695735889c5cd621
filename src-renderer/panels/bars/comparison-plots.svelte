<script lang="ts">
  import Plot from '../../charts/plot.svelte';
  import TypeName from './type-name.svelte';
  import WithComparison from './with-comparison.svelte';
</script>

<WithComparison>
  {#snippet children(comparison)}
    <div class="plots">
      <Plot
        title="Density of returns"
        hint="Returns in deviations from their mean. The shaded bell is the normal."
        options={({ returnDensityPlot }) => returnDensityPlot(comparison)}
      />
      <Plot
        title="Q-Q"
        hint="Normal returns lie on the grey line. Ends that bend away from it are fat tails."
        options={({ quantilePlot }) => quantilePlot(comparison)}
      />
      <Plot
        title="Bars a day"
        hint="The bars on each trading day. The grey line is the count that all were sized to."
        options={({ barsADayPlot }) => barsADayPlot(comparison)}
      />
      <div class="row legend">
        {#each comparison.types as { type } (type)}<TypeName {type} />{/each}
      </div>
    </div>
  {/snippet}
</WithComparison>

<style>
  .plots {
    display: grid;
    grid-template: minmax(0, 1fr) auto / repeat(3, minmax(0, 1fr));
    height: 100%;
    gap: 2px 16px;
    padding: 2px 8px 4px 12px;
  }
  .legend {
    grid-column: 1 / -1;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 12px;
    font-size: var(--size-small);
  }
</style>
