<script lang="ts">
  import type { Candles } from '#shared/results/bars';
  import type { Cursor } from '../state/viewport.svelte';
  import type { BarRange } from './bar-range';
  import { placeAt } from './bar-times';

  let {
    cursor,
    candles,
    range,
    width,
  }: { cursor: Cursor; candles: Candles; range: BarRange; width: number } = $props();

  const xOf = (time: number): number =>
    ((placeAt(candles, time) - range.from) / (range.to - range.from)) * width;
</script>

<!-- Where another chart's pointer is: a line at its instant, in a band for the bar under it. -->
<div class="plot" style:width="{width}px">
  <div
    class="band"
    style:left="{xOf(cursor.from)}px"
    style:width="{xOf(cursor.to) - xOf(cursor.from)}px"
  ></div>
  <div class="line" role="img" aria-label="Linked cursor" style:left="{xOf(cursor.time) - 1}px"></div>
</div>

<style>
  div {
    position: absolute;
    top: 0;
    bottom: 0;
  }
  .plot {
    z-index: 2;
    bottom: 26px;
    overflow: hidden;
    pointer-events: none;
  }
  .band {
    background: var(--muted);
    opacity: 0.2;
  }
  .line {
    border-left: 1px dashed var(--muted);
  }
</style>
