<script lang="ts">
  import EngineTable from '../../controls/engine-table.svelte';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';

  const session = getSession();
  const { bars } = $derived(session.pipeline);
</script>

{#if bars}
  <EngineTable
    table="bars"
    document={bars.document}
    selected={session.selectedBar}
    onselect={({ index }) => (session.selectedBar = index)}
  />
{:else}
  <Pending />
{/if}
