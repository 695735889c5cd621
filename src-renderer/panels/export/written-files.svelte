<script lang="ts">
  import ShortTable from '../../controls/short-table.svelte';
  import { fileName } from '../../state/paths';
  import { getSession } from '../../state/session.svelte';

  const { exports } = getSession();
</script>

<ShortTable
  columns={{ File: 'text', Path: 'text' }}
  rows={exports.written.map((path) => [fileName(path), path])}
  whenEmpty="The files that you export are listed here."
/>
