<script lang="ts">
  import ShortTable from '../../controls/short-table.svelte';
  import { getSession } from '../../state/session.svelte';
  import { spotIn } from './spot';

  const session = getSession();
  const rolls = $derived(session.shown.pipeline.data?.value.report.rolls ?? []);
</script>

<ShortTable
  columns={{ Time: 'time', From: 'text', To: 'text', 'Old price': 'number', 'New price': 'number' }}
  hints={{ Time: 'The new contract is held from this instant.' }}
  rows={rolls.map(({ time, from, to, fromPrice, toPrice }) => [time, from, to, fromPrice, toPrice])}
  whenEmpty="One contract is held all through."
  {...spotIn(session, 'rolls', (at) => ({ time: rolls[at].time, text: rolls[at].to }))}
/>
