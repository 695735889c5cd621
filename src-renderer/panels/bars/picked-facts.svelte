<script lang="ts">
  import { barTitle } from '#shared/bar-types';
  import { countText, decimalText } from '#shared/number-text';
  import { durationText } from '#shared/time';
  import Facts from '../../controls/facts.svelte';
  import { getSession } from '../../state/session.svelte';
  import { zonedText } from '../../state/zoned-time';
  import { selectedCandle } from './selected-candle.svelte';

  const PRICES = { open: 'first', high: 'highest', low: 'lowest', close: 'last' } as const;

  const session = getSession();
  const selected = selectedCandle();
</script>

{#if selected.value?.candle.ticks.length}
  {const { type, bar, candle } = $derived(selected.value)}
  {const [opened, closed] = $derived([candle.openTime[0], candle.closeTime[0]])}
  <Facts
    facts={[
      { name: `${barTitle(type)} bar`, text: countText(bar), hint: 'Its number, counted from 0.' },
      { name: 'close_time', text: zonedText(closed, session.timeZone), hint: 'When the bar became known.' },
      {
        name: 'duration',
        text: durationText(closed - opened),
        hint: 'From its open time to its close time.',
      },
      ...Object.entries(PRICES).map(([name, words]) => ({
        name,
        text: decimalText(candle[name as keyof typeof PRICES][0]),
        hint: `The ${words} price.`,
      })),
      { name: 'volume', text: decimalText(candle.volume[0]), hint: 'The sum of its sizes.' },
      { name: 'ticks', text: countText(candle.ticks[0]), hint: 'The rows that it holds.' },
    ]}
  />
{/if}
