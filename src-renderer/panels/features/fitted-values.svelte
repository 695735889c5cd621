<script lang="ts">
  import { scoreText } from '#shared/number-text';
  import { lineValueText } from '../../charts/line-value-text';
  import Plot from '../../charts/plot.svelte';
  import Facts from '../../controls/facts.svelte';
  import { getSession } from '../../state/session.svelte';
  import { plottedColumn } from './plotted-column';

  const session = getSession();
  const fits = $derived(session.pipeline.features?.value.fits ?? []);
  let chosen = $state(0);
  /** The plotted column's, if it has one. */
  const place = $derived.by(() => {
    const isPlotted = (at: number): boolean => fits[at]?.columns.includes(plottedColumn(session) ?? '');
    return [chosen, ...fits.keys()].find(isPlotted) ?? Math.min(chosen, fits.length - 1);
  });
  const fit = $derived(fits.at(place));

  function choose(at: number): void {
    chosen = at;
    session.selectedColumn = fits[at].columns[0];
  }
</script>

{#if fit}
  {const { search, parameters } = $derived(fit)}
  <div class="parts">
    <div class="stack">
      <select aria-label="Fitted feature" bind:value={() => place, choose}>
        {#each fits as { columns }, at (at)}<option value={at}>{columns[0]}</option>{/each}
      </select>
      {#if search}
        <Facts
          facts={[
            {
              name: 'Least d',
              text: search.passes ? String(search.d) : 'None passes, so 1',
              hint: 'The least d at which the ADF test finds the series stationary.',
            },
          ]}
        />
      {:else}
        <Facts
          facts={[
            {
              name: 'Long-run volatility',
              text: lineValueText(Math.sqrt(parameters[0])),
              hint: 'What the forecast returns to, for one bar.',
            },
            { name: 'α', text: scoreText(parameters[1]), hint: "GARCH's weight on the last squared return." },
            { name: 'β', text: scoreText(parameters[2]), hint: "GARCH's weight on the last forecast." },
          ]}
        />
      {/if}
      <p class="muted">
        Learned on the rows before the test part. Each model learns its own, on its training rows.
      </p>
    </div>
    {#if search}
      <Plot
        title="Stationarity"
        hint="The ADF statistic for each d."
        options={(plots) => plots.stationarityPlot(search)}
      />
      <Plot
        title="Memory kept"
        hint="The correlation with the series as it was."
        options={(plots) => plots.memoryPlot(search)}
      />
    {/if}
  </div>
{/if}

<style>
  .parts {
    display: grid;
    grid-template: minmax(0, 1fr) / 208px repeat(2, minmax(0, 480px));
    height: 100%;
    gap: 20px;
    padding: 8px 16px;
  }
</style>
