<script lang="ts">
  import Plot from '../../charts/plot.svelte';
  import Noted from './noted.svelte';
  import { autocorrelations } from './requests';

  const result = autocorrelations();
</script>

<Noted {result}>
  {#snippet plot({ columns })}
    <Plot
      title="Autocorrelation"
      hint="The correlation of each column with its own earlier values."
      options={({ lagPlot }) =>
        lagPlot(
          columns,
          columns[0].values.map((_, at) => at + 1),
          'Lag (rows)',
        )}
    />
  {/snippet}
</Noted>
