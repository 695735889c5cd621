<script lang="ts">
  import { MEASURE_HEADS, rankingVerdict } from '#shared/explore-tables';
  import { MEASURES } from '#shared/results/explore';
  import Plot from '../../charts/plot.svelte';
  import Noted from './noted.svelte';
  import { ranking } from './requests';

  const ROW_PIXELS = 18;
  const FRAME_PIXELS = 110;
  const result = ranking();
  let height = $state(0);
  const most = $derived(Math.max(3, Math.floor((height - FRAME_PIXELS) / ROW_PIXELS)));
</script>

<Noted {result}>
  {#snippet plot(value)}
    <div bind:clientHeight={height}>
      <strong>{rankingVerdict(value)}</strong>
      {#each value.luck ? MEASURES : [] as measure (measure)}
        <Plot
          title={MEASURE_HEADS[measure].name}
          hint={MEASURE_HEADS[measure].hint}
          options={({ rankingPlot }) => rankingPlot(value, measure, most)}
        />
      {/each}
    </div>
  {/snippet}
</Noted>

<style>
  div {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 2fr 1fr 1fr;
    height: 100%;
    gap: 2px 12px;
  }
  strong {
    grid-column: 1 / -1;
    padding-top: 2px;
  }
</style>
