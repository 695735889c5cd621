<script lang="ts">
  import ShortTable from '../../controls/short-table.svelte';
  import { getSession } from '../../state/session.svelte';

  const { shown } = getSession();
  const { pipeline } = $derived(shown);
  const report = $derived(pipeline.data?.value.report);
</script>

<ShortTable
  columns={{ File: 'text', Line: 'integer', Reason: 'text' }}
  rows={report?.rejectedRows.map(({ file, line, reason }) => [file, line, reason]) ?? []}
  total={report?.rejected}
  whenEmpty="No row was rejected."
/>
