<script lang="ts">
  import { countText } from '#shared/number-text';
  import type { LabelBox } from '#shared/results/labels';
  import CandleChart from '../../charts/candle-chart.svelte';
  import { OUTCOME_MARKS } from '../../charts/outcomes';
  import { inWords } from '../../forms/field-schema';
  import { agreeAt } from '../../state/steps';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';

  const session = getSession();
  const { bars, labels } = $derived(session.pipeline);
  const showsLabels = $derived(session.stage === 'labels');
  const labelsOnBars = $derived(
    showsLabels && bars && labels && agreeAt('bars', bars.document, labels.document)
      ? labels.document
      : undefined,
  );
  const source = $derived(
    bars && { ...bars.value, document: bars.document, series: 'bars' as const, labels: labelsOnBars },
  );
  const type = $derived((bars?.document.study.bars ?? session.defaults?.bars)?.type);

  function onpick(bar?: number, box?: LabelBox): void {
    if (showsLabels) session.selectedLabel = box?.index;
    else session.selectedBar = bar !== undefined && bar < (bars?.value.count ?? 0) ? bar : undefined;
  }

  function stepped(selected: number | undefined, by: number, first: number, count = 0): number {
    return selected === undefined ? first : Math.max(0, Math.min(count - 1, selected + by));
  }

  function onstep(by: number, first: { bar: number; box?: LabelBox }): void {
    if (showsLabels)
      session.selectedLabel = stepped(session.selectedLabel, by, first.box?.index ?? 0, labels?.value.count);
    else session.selectedBar = stepped(session.selectedBar, by, first.bar, bars?.value.count);
  }
</script>

{#if !source}
  <Pending />
{:else}
  <CandleChart
    title={type ? `${inWords(type)} bars` : 'Bars'}
    {source}
    viewport={session.barsViewport}
    selectedBar={showsLabels ? undefined : session.selectedBar}
    selectedBox={labelsOnBars && session.selectedBox}
    {onpick}
    {onstep}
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
