<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Picture } from './candle-feed.svelte';
  import CandleLegend from './candle-legend.svelte';
  import LineLegend from './line-legend.svelte';
  import { PANE_STRETCH } from './line-pane';

  interface Props {
    title: string;
    picture?: Picture;
    /** The bar whose values are read out. */
    bar: number;
    legend?: Snippet<[Picture]>;
    corner?: Snippet;
    /** Gives the corner a line of its own. */
    isCornerBelow: boolean;
  }
  let { title, picture, bar, legend, corner, isCornerBelow }: Props = $props();

  const panes = $derived(picture?.panes ?? []);
</script>

<div class="legends figures">
  <div class={['pane', { narrow: isCornerBelow }]} style:flex="1">
    <div class="grow">
      <div class={['words', { single: corner }]}>
        <strong style:color="var(--title, inherit)">{title}</strong>
        {#if picture}<CandleLegend candles={picture.candles} {bar} />{/if}
      </div>
      {#each panes.filter(({ overPrice }) => overPrice) as pane, at (at)}
        <div class="words"><LineLegend {pane} {bar} /></div>
      {/each}
      {#if picture}<div class="words">{@render legend?.(picture)}</div>{/if}
    </div>
    {#if corner}<div class="words corner">{@render corner()}</div>{/if}
    {#if picture?.source.shiftedBy && !picture.shifted}
      <div class="words muted hint">Zoom in for the shifted series</div>
    {/if}
  </div>
  {#each panes.filter(({ overPrice }) => !overPrice) as pane, at (at)}
    <div class="pane" style:flex={PANE_STRETCH}><div class="words"><LineLegend {pane} {bar} /></div></div>
  {/each}
</div>

<style>
  .legends {
    position: absolute;
    z-index: 3;
    /* Clear of both axes, so that each legend's share of the height is its pane's. */
    inset: 4px 72px 22px 12px;
    display: flex;
    flex-direction: column;
    font-size: var(--size-small);
    pointer-events: none;
  }
  .pane {
    position: relative;
    display: flex;
    align-items: start;
    min-height: 0;
    gap: 10px;
  }
  .narrow {
    display: block;
    min-width: 0;
  }
  .words {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    width: fit-content;
    column-gap: 10px;
    background: color-mix(in srgb, var(--background) 75%, transparent);
  }
  /* Beside a corner, the values that do not fit on one line are dropped. */
  .single {
    height: 18px;
    overflow: hidden;
    line-height: 18px;
  }
  .hint {
    position: absolute;
    right: 0;
    bottom: 14%;
  }
  .corner {
    flex: none;
    pointer-events: auto;
  }
</style>
