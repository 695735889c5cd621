<script lang="ts">
  import { compactText, countText } from '#shared/number-text';
  import type { Candles } from '#shared/results/bars';
  import { decimalsOf, fixedText } from '../controls/cell-format';

  let { candles, bar }: { candles: Candles; bar: number } = $props();

  const priceText = $derived(fixedText(decimalsOf(candles.close)));
  const at = $derived(Math.floor((bar - candles.firstBar) / candles.step));
  const hasVolume = $derived(candles.volume.some((volume) => volume > 0));
  const hasTicks = $derived(candles.ticks.some((ticks) => ticks > candles.step));
  const prices = $derived.by(() => {
    const { open: O, high: H, low: L, close: C, quartiles, isLine } = candles;
    if (isLine) return { C };
    return quartiles
      ? { L, Q1: quartiles.q1, Median: quartiles.median, Q3: quartiles.q3, H }
      : { O, H, L, C };
  });
  const values = $derived({
    ...Object.fromEntries(Object.entries(prices).map(([name, column]) => [name, priceText(column[at])])),
    ...(hasVolume && { Volume: compactText(candles.volume[at]) }),
    ...(hasTicks && { Ticks: compactText(candles.ticks[at]) }),
  });
</script>

{#if candles.step > 1}<span class="muted">
    {countText(candles.step)} bars a {candles.isLine ? 'point' : 'candle'}
  </span>{/if}
{#if at in candles.close}
  {#each Object.entries(values) as [name, text] (name)}
    <span><span class="muted">{name}</span> {text}</span>
  {/each}
{/if}
