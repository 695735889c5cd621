<script lang="ts">
  import IconButton from '../controls/icon-button.svelte';
  import Icon from '../controls/icon.svelte';
  import { notices, type Notice } from '../state/notices.svelte';

  function act(notice: Notice): void {
    notices.dismiss(notice);
    notice.action?.run();
  }
</script>

<div class="list stack">
  {#each notices.shown as notice (notice)}
    <div class="notice row" role={notice.isError ? 'alert' : 'status'}>
      {#if notice.isError}<Icon name="warning" />{/if}
      <span class="grow">{notice.text}</span>
      {#if notice.action}<button onclick={() => act(notice)}>{notice.action.label}</button>{/if}
      <IconButton icon="close" label="Dismiss" onclick={() => notices.dismiss(notice)} />
    </div>
  {/each}
</div>

<style>
  .list {
    position: fixed;
    z-index: 10;
    bottom: 40px;
    left: 50%;
    width: max-content;
    max-width: 600px;
    transform: translateX(-50%);
  }
  .notice {
    gap: 8px;
    padding: 6px 6px 6px 12px;
    border: 1px solid var(--border-strong);
    border-radius: 6px;
    background: var(--panel);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
  [role='alert'] {
    border-color: var(--down);
  }
</style>
