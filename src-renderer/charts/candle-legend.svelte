<script lang="ts">
  import { compactText, countText } from '#shared/number-text';
  import type { Candles } from '#shared/results/bars';
  import { decimalsOf, fixedText } from '../controls/cell-format';

  let { candles, bar }: { candles: Candles; bar: number } = $props();

  const priceText = $derived(fixedText(decimalsOf(candles.close)));
  const at = $derived(Math.floor((bar - candles.firstBar) / candles.step));
  const hasVolume = $derived(candles.volume.some((volume) => volume > 0));
  const hasTicks = $derived(candles.ticks.some((ticks) => ticks > candles.step));
  const values = $derived({
    ...(!candles.isLine && {
      O: priceText(candles.open[at]),
      H: priceText(candles.high[at]),
      L: priceText(candles.low[at]),
    }),
    C: priceText(candles.close[at]),
    ...(hasVolume && { Volume: compactText(candles.volume[at]) }),
    ...(hasTicks && { Ticks: compactText(candles.ticks[at]) }),
  });
</script>

{#if at in candles.close}
  {#each Object.entries(values) as [name, text] (name)}
    <span><span class="muted">{name}</span> {text}</span>
  {/each}
{/if}
{#if candles.step > 1}<span class="muted">
    {countText(candles.step)} bars a {candles.isLine ? 'point' : 'candle'}
  </span>{/if}
