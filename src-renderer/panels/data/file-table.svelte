<script lang="ts">
  import ShortTable from '../../controls/short-table.svelte';
  import { getSession } from '../../state/session.svelte';

  const { shown } = getSession();
  const { pipeline } = $derived(shown);
  const files = $derived(pipeline.data?.value.report.files ?? []);
</script>

<ShortTable
  columns={{ File: 'text', Rows: 'integer', Rejected: 'integer', Digest: 'text' }}
  rows={files.map(({ name, rows, rejected, hash }) => [name, rows, rejected, hash])}
  whenEmpty="No file has been read."
/>
