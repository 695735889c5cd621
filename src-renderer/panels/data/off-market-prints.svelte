<script lang="ts">
  import { decimalText } from '#shared/number-text';
  import ShortTable from '../../controls/short-table.svelte';
  import { getSession } from '../../state/session.svelte';
  import { spotIn } from './spot';

  const session = getSession();
  const report = $derived(session.shown.pipeline.data?.value.report);
  const prints = $derived(report?.offMarketPrints ?? []);
</script>

<ShortTable
  columns={{ Time: 'time', Price: 'number' }}
  rows={prints.map(({ time, price }) => [time, price])}
  total={report?.offMarket}
  whenEmpty={report?.spikes === 'off' ? 'The off-market filter is off.' : 'No print was set aside.'}
  {...spotIn(session, 'prints', (at) => ({
    time: prints[at].time,
    text: `Print at ${decimalText(prints[at].price)}`,
  }))}
/>
