<script lang="ts">
  import type { Results } from '#shared/contract';
  import { countText } from '#shared/number-text';
  import { EVENT_MARKS, OUTCOME_MARKS } from '../../charts/outcomes';

  let { drawn }: { drawn: Results['labelBoxes'] } = $props();

  const { profit, stop, timeout, up, down, flat } = OUTCOME_MARKS;
  const entry = { glyph: '●', colour: 'text', title: 'Entry' };
  const titled = (...titles: string[]): (typeof entry)[] =>
    [up, down, flat].map((mark, at) => ({ ...mark, title: titles[at] }));
  const LEGENDS = {
    tripleBarrier: [entry, profit, stop, timeout],
    forwardReturn: [entry, up, down, flat],
    forwardMean: [entry, ...titled('Mean above now', 'Below', 'Equal')],
    extrema: titled('Peak', 'Trough', 'Neither'),
    trendScan: [entry, ...titled('Rising line', 'Falling line', 'Flat')],
    formula: [entry, ...titled('Above 0', 'Below 0', '0')],
  };

  const marks = $derived([
    ...LEGENDS[drawn.type],
    ...Object.entries(EVENT_MARKS).flatMap(([kind, mark]) =>
      drawn.marks.some((one) => one.kind === kind) ? mark : [],
    ),
  ]);
</script>

{#each marks as { glyph, colour, title } (title)}
  <span><span style:color="var(--{colour})">{glyph}</span> {title}</span>
{/each}
{#if drawn.total > drawn.boxes.length}
  <span class="muted">
    About 1 label in {countText(Math.ceil(drawn.total / drawn.boxes.length))} is drawn: zoom in for all
  </span>
{/if}
