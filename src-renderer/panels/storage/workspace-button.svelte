<script lang="ts">
  import Icon from '../../controls/icon.svelte';
  import { attempt } from '../../state/attempt';
  import { studies } from '../../state/studies.svelte';
  import { workspace } from '../../state/workspace.svelte';

  $effect(() => {
    void studies.session?.pipeline.data;
    void attempt(() => workspace.measure());
  });
</script>

<button title="See what is imported, and free space" onclick={() => attempt(() => workspace.open())}>
  <Icon name="folder" />Workspace <span class="muted figures">{workspace.sizeText}</span>
</button>
