<script lang="ts">
  import { type FetchedPane, styleOf } from './line-pane';
  import { lineValueText } from './line-value-text';

  let { pane, bar }: { pane: FetchedPane; bar: number } = $props();

  const GLYPHS = { solid: '—', dashed: '- -', dots: '▪' };
  const candle = $derived(Math.floor((bar - pane.firstBar) / pane.step));
</script>

<strong>{pane.title}</strong>
{#each pane.lines as { name, values }, at (name)}
  {const { colour, stroke = 'solid' } = $derived(styleOf(pane, at))}
  <span>
    <strong style:color="var(--{colour})">{GLYPHS[stroke]}</strong>
    {#if name !== pane.title}<span class="muted">{name}</span>{/if}
    {lineValueText(values[candle] ?? null)}
  </span>
{/each}
