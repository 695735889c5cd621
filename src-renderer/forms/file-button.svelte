<script lang="ts">
  import IconButton from '../controls/icon-button.svelte';
  import { attempt } from '../state/attempt';
  import { dialogs } from '../state/dialogs.svelte';
  import { pathWithin } from '../state/paths';
  import { getSession } from '../state/session.svelte';

  let { title, onpick }: { title: string; onpick(path: string): void } = $props();

  const { editor } = getSession();

  async function pick(): Promise<void> {
    const [path] = await dialogs.pickPaths({ kind: 'file', title, folder: editor.userFolder });
    if (path) onpick(pathWithin(editor.document.folder, path));
  }
</script>

<IconButton icon="folder" label={title} onclick={() => attempt(pick)} />
