<script lang="ts">
  import { onMount } from 'svelte';
  import Icon from '../controls/icon.svelte';
  import { getSession } from '../state/session.svelte';
  import { withoutFlags } from '../state/without-flags';

  let { message }: { message: string } = $props();

  const session = getSession();
  let element: HTMLElement;

  onMount(() => {
    element.closest('details')?.setAttribute('open', '');
    element.scrollIntoView({ block: 'nearest' });
    session.errorsBesideSettings++;
    return () => session.errorsBesideSettings--;
  });
</script>

<p role="alert" bind:this={element}><Icon name="warning" /><span>{withoutFlags(message)}</span></p>

<style>
  p {
    display: flex;
    grid-column: 1 / -1;
    gap: 6px;
    color: var(--down);
    overflow-wrap: anywhere;
  }
  p :global(svg) {
    margin-top: 1px;
  }
</style>
