<script lang="ts">
  import { durationText } from '#shared/time';
  import CandleChart from '../../charts/candle-chart.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';

  const session = getSession();
  const overview = fetched(() => {
    const document = session.pipeline.data?.document;
    if (!document) return undefined;
    const series = 'overview' as const;
    return async () => ({ document, series, ...(await call('bars', { document, series })) });
  });
</script>

{#if overview.value}
  <CandleChart
    title="Overview, {durationText(overview.value.size)} bars"
    source={overview.value}
    viewport={session.overviewViewport}
  />
{:else}
  <Pending />
{/if}
