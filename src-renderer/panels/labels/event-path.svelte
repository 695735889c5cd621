<script lang="ts">
  import { untrack } from 'svelte';
  import { countText, decimalText } from '#shared/number-text';
  import { COLOURS } from '#shared/plots/colours';
  import type { LabelBox } from '#shared/results/labels';
  import { markOf } from '../../charts/outcomes';
  import TickChart from '../../charts/tick-chart.svelte';
  import type { TickLevel, TickMark } from '../../charts/tick-plot';
  import { atRest } from '../../state/at-rest.svelte';
  import { getSession } from '../../state/session.svelte';

  const { inspection, pipeline } = getSession();
  // A step to another event is drawn at once; a change of settings under the same one waits for the chart.
  const rested = atRest(() => {
    const latest = inspection.detail;
    return async () => latest;
  });
  const bar = $derived(inspection.detail?.bar);
  const detail = $derived.by(() => {
    void [bar, rested.value];
    return untrack(() => inspection.detail);
  });
  const document = $derived(pipeline.bars?.document);

  function levelsOf({ type, upper, lower, side, entryPrice, guide }: LabelBox): TickLevel[] {
    const levels = [
      ['Profit', side < 0 ? lower : upper, COLOURS.up],
      ['Stop', side < 0 ? upper : lower, COLOURS.down],
      ['Mean', type === 'forwardMean' && guide ? guide.to : null, COLOURS.warning],
    ] as const;
    const named = levels.flatMap(([name, price, colour]) =>
      price === null ? [] : { price, colour, text: `${name} ${decimalText(price)}` },
    );
    // Words at the entry's level would hide the first ticks.
    return [...named, { price: entryPrice, colour: COLOURS.muted, text: '' }];
  }

  function marksOf(box: LabelBox, eventTick: number): TickMark[] {
    const { glyph, colour } = markOf(box);
    const at = box.entryTime > box.time ? { time: box.entryTime } : { tick: eventTick };
    const entry = { at, price: box.entryPrice, glyph: '●', colour: 'var(--text)' };
    const mark = { glyph, colour: `var(--${colour})` };
    return box.type === 'extrema'
      ? [{ ...entry, ...mark }]
      : [entry, { at: { time: box.exitTime }, price: box.exitPrice, ...mark }];
  }
</script>

{#if detail && document}
  {const { box, path } = $derived(detail)}
  <div>
    <TickChart
      title="Ticks of the event at bar {countText(detail.bar)}"
      {document}
      span={{ fromTick: path.fromTick, toTick: path.toTick }}
      levels={box ? levelsOf(box) : []}
      marks={box ? marksOf(box, path.eventTick) : []}
    />
  </div>
{:else}
  <p class="empty">Select an event to see its ticks, its barriers and the touch.</p>
{/if}

<style>
  div {
    height: 100%;
    padding: 4px 16px 6px;
  }
</style>
