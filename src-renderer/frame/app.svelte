<script lang="ts">
  import { onMount } from 'svelte';
  import PathPicker from '../controls/path-picker.svelte';
  import QuestionDialog from '../controls/question-dialog.svelte';
  import FirstScreen from '../panels/home/first-screen.svelte';
  import WorkspaceDialog from '../panels/storage/workspace-dialog.svelte';
  import { attempt } from '../state/attempt';
  import { runCommand, runShortcut } from '../state/commands';
  import { dialogs } from '../state/dialogs.svelte';
  import { takeDrop } from '../state/drop';
  import { desktop } from '../state/engine';
  import { studies } from '../state/studies.svelte';
  import NoticeList from './notice-list.svelte';
  import StatusBar from './status-bar.svelte';
  import Workstation from './workstation.svelte';

  const editor = $derived(studies.session?.editor);

  onMount(() => {
    desktop?.onCommand(runCommand);
    void attempt(() => studies.start(new URLSearchParams(location.search)));
  });
</script>

<svelte:head>
  <title>{editor ? `${editor.isDirty ? '• ' : ''}${editor.name} – ` : ''}Tickwright</title>
</svelte:head>
<svelte:window onkeydown={runShortcut} ondragover={(event) => event.preventDefault()} ondrop={takeDrop} />

<div class="app">
  {#if studies.session}
    {#key studies.session}<Workstation session={studies.session} />{/key}
  {:else if studies.isStarting}
    <p class="empty">Starting…</p>
  {:else}
    <FirstScreen />
  {/if}
  <StatusBar />
</div>
<NoticeList />
{#if dialogs.showsWorkspace}<WorkspaceDialog />{/if}
{#if dialogs.picking}<PathPicker {...dialogs.picking} />{/if}
{#if dialogs.asking}<QuestionDialog {...dialogs.asking} />{/if}

<style>
  .app {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
</style>
