<script lang="ts">
  import { csvText } from '../controls/csv-text';
  import IconButton from '../controls/icon-button.svelte';
  import type { Tab } from '../panels/panels';
  import { attempt } from '../state/attempt';
  import { download } from '../state/download';
  import { getSession } from '../state/session.svelte';

  let { tabs: allTabs }: { tabs: Tab[] } = $props();

  const session = getSession();
  const buttons: HTMLElement[] = $state([]);
  const tabs = $derived(allTabs.filter(({ applies }) => applies?.(session) ?? true));
  const place = $derived(
    Math.max(
      0,
      tabs.findIndex((tab) => tab.title === session.openTabs[session.stage]),
    ),
  );
  const { title, Content, table } = $derived(tabs[place]);

  function open(at: number): void {
    session.openTabs[session.stage] = tabs[at].title;
    buttons[at].focus();
  }

  async function save(): Promise<void> {
    const { offeredTable, exports, inspection } = session;
    const filter = table === 'labels' ? inspection.activeFilter : undefined;
    if (table) await exports.writeTable(table, 'csv', filter);
    else if (offeredTable)
      download(new Blob([csvText(offeredTable)], { type: 'text/csv' }), title, 'csv', session);
  }

  function onkeydown({ key }: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by) open((place + by + tabs.length) % tabs.length);
  }
</script>

<section>
  <header class="row">
    <div class="grow" role="tablist">
      {#each tabs as tab, at (tab.title)}
        <button
          role="tab"
          aria-selected={at === place}
          tabindex={at === place ? 0 : -1}
          bind:this={buttons[at]}
          onclick={() => open(at)}
          {onkeydown}
        >
          {tab.title}
          {#if tab.count?.(session)}<span class="muted">{tab.count(session)}</span>{/if}
        </button>
      {/each}
    </div>
    {#if table || session.offeredTable?.rows.length}
      <IconButton icon="download" label="Save the table as CSV" onclick={() => attempt(save)} />
    {/if}
  </header>
  <div role="tabpanel" aria-label={title}><Content /></div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  header {
    padding: 0 8px 0 4px;
    border-bottom: 1px solid var(--border);
    background: var(--panel);
  }
  [role='tablist'] {
    display: flex;
  }
  button {
    height: 28px;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--muted);
  }
  [aria-selected='true'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
  }
  [role='tabpanel'] {
    overflow: auto;
  }
</style>
