<script lang="ts">
  import { onMount } from 'svelte';
  import { bytesText } from '#shared/bytes-text';
  import type { PathRequest } from '#shared/desktop';
  import type { FolderListing } from '#shared/results/workstation';
  import { call } from '../state/engine';
  import { resolvePath } from '../state/paths';
  import IconButton from './icon-button.svelte';
  import Icon from './icon.svelte';
  import Modal from './modal.svelte';
  import TextBox from './text-box.svelte';

  let { request, finish }: { request: PathRequest; finish(paths: string[]): void } = $props();

  const MAIN_BUTTON = { file: 'Open', files: 'Open', folder: 'Use this folder', save: 'Save' };

  let listing = $state.raw<FolderListing>();
  let problem = $state('');
  let ticked = $state<string[]>([]);
  let name = $derived(request.name ?? '');

  const entries = $derived(listing?.entries ?? []);
  const folders = $derived(entries.filter(({ isFolder }) => isFolder));
  const files = $derived(
    entries.filter(
      (entry) => !entry.isFolder && entry.name.endsWith(request.extension ? `.${request.extension}` : ''),
    ),
  );
  const wouldReplace = $derived(request.kind === 'save' && entries.some((entry) => entry.name === name));
  const chosen = $derived.by(() => {
    if (!listing) return [];
    if (request.kind === 'folder') return [listing.folder];
    if (request.kind === 'save') return name ? [resolvePath(listing.folder, name)] : [];
    return ticked;
  });

  async function visit(folder?: string): Promise<void> {
    try {
      listing = await call('listFolder', { folder });
      ticked = [];
      problem = '';
    } catch (error) {
      problem = (error as Error).message;
    }
  }

  function tick(file: FolderListing['entries'][number]): void {
    if (request.kind === 'save') name = file.name;
    else if (request.kind === 'file') ticked = [file.path];
    else
      ticked = ticked.includes(file.path)
        ? ticked.filter((path) => path !== file.path)
        : [...ticked, file.path];
  }

  onMount(() => visit(request.folder));
</script>

<Modal title={request.title} oncancel={() => finish([])}>
  <div class="row">
    <TextBox
      class="grow"
      aria-label="Folder"
      text={listing?.folder ?? ''}
      onenter={(folder) => visit(folder || undefined)}
    />
    <IconButton
      icon="up"
      label="Parent folder"
      disabled={!listing?.parent}
      onclick={() => visit(listing?.parent ?? undefined)}
    />
  </div>
  {#if problem}<p role="alert">{problem}</p>{/if}
  <ul>
    {#each folders as folder (folder.path)}
      <li>
        <button class="quiet" onclick={() => visit(folder.path)}>
          <Icon name="folder" /><span class="grow clipped">{folder.name}</span>
        </button>
      </li>
    {/each}
    {#each files as file (file.path)}
      {const isTicked = $derived(ticked.includes(file.path))}
      <li>
        <button
          class="quiet"
          disabled={request.kind === 'folder'}
          aria-pressed={isTicked}
          onclick={() => tick(file)}
          ondblclick={() => request.kind !== 'save' && finish([file.path])}
        >
          <Icon name={isTicked ? 'check' : 'file'} /><span class="grow clipped">{file.name}</span>
          <span class="muted">{bytesText(file.bytes)}</span>
        </button>
      </li>
    {/each}
  </ul>
  <div class="row">
    {#if request.kind === 'save'}
      <input class="grow" aria-label="File name" bind:value={name} />
    {:else}
      {#if request.kind === 'files'}
        <button onclick={() => (ticked = files.map(({ path }) => path))}>Select all</button>
      {/if}
      <span class="grow"></span>
    {/if}
    <button onclick={() => finish([])}>Cancel</button>
    <button class="primary" disabled={chosen.length === 0} onclick={() => finish([...chosen])}>
      {wouldReplace ? 'Replace' : MAIN_BUTTON[request.kind]}
    </button>
  </div>
</Modal>

<style>
  ul {
    width: 600px;
    height: 320px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--field);
  }
  li button {
    width: 100%;
    color: var(--text);
    text-align: left;
  }
  li button[aria-pressed='true'] {
    background: var(--selected);
  }
  .row > button {
    height: 28px;
  }
  p {
    max-width: 600px;
    color: var(--down);
  }
</style>
