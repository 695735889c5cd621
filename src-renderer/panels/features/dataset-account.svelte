<script lang="ts">
  import { bytesText } from '#shared/bytes-text';
  import { countText } from '#shared/number-text';
  import Facts from '../../controls/facts.svelte';
  import { getSession } from '../../state/session.svelte';
  import { fetchedEstimate } from './estimate.svelte';

  const { pipeline } = getSession();
  const estimate = fetchedEstimate();
  const rows = $derived(pipeline.isCurrent('features') ? pipeline.features?.value.rows : undefined);
</script>

{#if estimate.value}
  {const { columns, labels, dropped, bytes, mostBytes } = $derived(estimate.value)}
  {const kept = $derived(rows ?? labels - dropped.warmUp - dropped.ended)}
  {const about = $derived(rows === undefined ? 'about ' : '')}
  <Facts
    title={rows === undefined ? 'Estimate' : 'Data set'}
    facts={[
      {
        name: 'Features',
        text: countText(columns),
        hint: 'Columns: formulas × periods × instruments × timeframes × shifts.',
      },
      {
        name: 'Rows',
        text: about + countText(kept),
        hint: 'Labelled events with a value for every feature.',
      },
      {
        name: 'Rows lost',
        text: about + countText(labels - kept),
        hint: 'Labelled events that lack a feature. The Missing rows tab says why.',
      },
      {
        name: 'Memory',
        text: `${bytesText(bytes)} of ${bytesText(mostBytes)}`,
        hint: 'The stored values and the table that models read, against their share of --memory.',
      },
    ]}
  />
{/if}
