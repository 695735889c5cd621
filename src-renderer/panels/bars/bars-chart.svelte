<script lang="ts">
  import CandleChart from '../../charts/candle-chart.svelte';
  import { stepped } from '../../charts/stepped';
  import { inWords } from '../../forms/field-schema';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';

  const session = getSession();
  const { bars } = $derived(session.pipeline);
  const source = $derived(bars && { ...bars.value, document: bars.document, series: 'bars' as const });
  const type = $derived((bars?.document.study.bars ?? session.defaults?.bars)?.type);
</script>

{#if !source}
  <Pending />
{:else}
  <CandleChart
    title={type ? `${inWords(type)} bars` : 'Bars'}
    {source}
    viewport={session.barsViewport}
    selectedBar={session.selectedBar}
    onpick={(bar) => (session.selectedBar = bar !== undefined && bar < source.count ? bar : undefined)}
    onstep={(by, { bar }) => (session.selectedBar = stepped(session.selectedBar, by, bar, source.count))}
  />
{/if}
