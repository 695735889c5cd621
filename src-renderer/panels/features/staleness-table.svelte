<script lang="ts">
  import { onDestroy } from 'svelte';
  import ShortTable from '../../controls/short-table.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';
  import { frameText } from './frame-text';

  const HINTS = {
    'Median age': 'How long before an event the latest known bar had closed.',
    '95% within': '19 events in 20 see a bar no older than this.',
    Oldest: 'The greatest age at any event, as after a holiday or a gap in the files.',
    'Oldest at': 'The event that saw it.',
    'Repeats, %': 'Events that see the same bar as the event before.',
    Unknown: 'Events before its first bar or after the end of its data. They are dropped.',
  };

  const session = getSession();
  const staleness = fetched(() => {
    const document = session.pipeline.features?.document;
    return document && (() => call('staleness', { document }));
  });
  let chosen = $state<string>();
  const selected = $derived(Math.max(0, staleness.value?.findIndex((one) => frameText(one) === chosen) ?? 0));

  $effect(() => {
    session.selectedStaleness = staleness.value?.at(selected);
  });
  onDestroy(() => (session.selectedStaleness = undefined));
</script>

{#if staleness.value}
  {const all = $derived(staleness.value)}
  <ShortTable
    columns={{
      Bars: 'text',
      'Median age': 'duration',
      '95% within': 'duration',
      Oldest: 'duration',
      'Oldest at': 'time',
      'Repeats, %': 'integer',
      Unknown: 'integer',
    }}
    hints={HINTS}
    rows={all.map((one) => [
      frameText(one),
      one.median,
      one.usualMost,
      one.oldest?.age ?? null,
      one.oldest?.time ?? null,
      one.repeated && Math.round(100 * one.repeated),
      one.unknown,
    ])}
    whenEmpty="Add a timeframe or another instrument to see how old its values are at each event."
    {selected}
    onselect={(at) => (chosen = frameText(all[at]))}
  />
{:else}
  <Pending />
{/if}
