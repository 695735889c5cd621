<script lang="ts">
  import ShortTable from '../../controls/short-table.svelte';
  import { getSession } from '../../state/session.svelte';

  const { pipeline } = getSession();
  const report = $derived(pipeline.data?.value.report);
</script>

<ShortTable
  columns={{ Time: 'time', Price: 'number' }}
  rows={report?.offMarketPrints.map(({ time, price }) => [time, price]) ?? []}
  total={report?.offMarket}
  whenEmpty={report?.spikes === 'off' ? 'The off-market filter is off.' : 'No print was set aside.'}
/>
