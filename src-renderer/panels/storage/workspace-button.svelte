<script lang="ts">
  import Icon from '../../controls/icon.svelte';
  import { activity } from '../../state/activity.svelte';
  import { attempt } from '../../state/attempt';
  import { workspace } from '../../state/workspace.svelte';

  $effect(() => {
    if (activity.tasks.length === 0) void attempt(() => workspace.measure());
  });
</script>

<button title="See what is imported, and free space" onclick={() => attempt(() => workspace.open())}>
  <Icon name="folder" />Workspace <span class="muted figures">{workspace.sizeText}</span>
</button>
