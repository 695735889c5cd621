<script lang="ts">
  import { countText } from '#shared/number-text';
  import CandleChart from '../../charts/candle-chart.svelte';
  import { OUTCOME_MARKS } from '../../charts/outcomes';
  import { stepped } from '../../charts/stepped';
  import { inWords } from '../../forms/field-schema';
  import { getSession } from '../../state/session.svelte';
  import { agreeAt } from '../../state/steps';
  import Pending from '../pending.svelte';

  const session = getSession();
  const { bars, labels } = $derived(session.pipeline);
  const labelsOnBars = $derived(
    bars && labels && agreeAt('bars', bars.document, labels.document) ? labels.document : undefined,
  );
  const source = $derived(
    bars && { ...bars.value, document: bars.document, series: 'bars' as const, labels: labelsOnBars },
  );
  const type = $derived((bars?.document.study.bars ?? session.defaults?.bars)?.type);
</script>

{#if !source}
  <Pending />
{:else}
  <CandleChart
    title={type ? `${inWords(type)} bars` : 'Bars'}
    {source}
    viewport={session.barsViewport}
    selectedBox={labelsOnBars && session.selectedBox}
    onpick={(_, box) => (session.selectedLabel = box?.index)}
    onstep={(by, { box }) =>
      (session.selectedLabel = stepped(session.selectedLabel, by, box?.index ?? 0, labels?.value.count))}
  >
    {#snippet legend({ labels: drawn })}
      {#if drawn}
        <span>● Entry</span>
        {#each Object.values(OUTCOME_MARKS) as { glyph, colour, title } (title)}
          <span><span style:color="var(--{colour})">{glyph}</span> {title}</span>
        {/each}
        {#if drawn.total > drawn.boxes.length}
          <span class="muted">
            About 1 label in {countText(Math.ceil(drawn.total / drawn.boxes.length))} is drawn: zoom in for all
          </span>
        {/if}
      {/if}
    {/snippet}
  </CandleChart>
{/if}
