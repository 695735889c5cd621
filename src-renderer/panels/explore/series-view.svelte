<script lang="ts">
  import Plot from '../../charts/plot.svelte';
  import { call } from '../../state/engine';
  import { getSession } from '../../state/session.svelte';
  import { zonedText } from '../../state/zoned-time';
  import { ofPlotted } from './analyses.svelte';
  import Noted from './noted.svelte';

  const TITLES = {
    prices: 'Prices, scaled together',
    returns: 'Log returns',
    features: 'Features, scaled together',
  };
  const session = getSession();
  const result = ofPlotted((input) => {
    const { scaling } = session.exploration;
    return async (job) => ({ ...(await call('exploreSeries', { ...input, scaling }, job)), of: input.of });
  });
</script>

<Noted {result}>
  {#snippet plot(series)}
    <Plot
      title={TITLES[series.of]}
      hint="The highest and lowest value of each stretch of rows."
      options={({ seriesPlot }) =>
        seriesPlot(series, series.of === 'returns', (time) => zonedText(time, session.timeZone, 'second'))}
    />
  {/snippet}
</Noted>
