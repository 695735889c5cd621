<script lang="ts">
  import { untrack } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import Splitter from '../controls/splitter.svelte';
  import { PANELS } from '../panels/panels';
  import { dialogs } from '../state/dialogs.svelte';
  import { RememberedSize } from '../state/remembered-size.svelte';
  import { setSession, type Session } from '../state/session.svelte';
  import FailureBanner from './failure-banner.svelte';
  import Rail from './rail.svelte';
  import Tabs from './tabs.svelte';
  import Toolbar from './toolbar.svelte';

  let { session }: { session: Session } = $props();
  setSession(untrack(() => session));

  const rail = new RememberedSize('rail', 164);
  const side = new RememberedSize('side', 296);
  const lower = new RememberedSize('lower', Math.max(224, Math.round(window.innerHeight * 0.28)));
  const widest = $derived(Math.round((innerWidth.current ?? 0) * 0.4));
  const tallest = $derived(Math.round((innerHeight.current ?? 0) * 0.65));
  const panel = $derived(PANELS[session.stage]);

  $effect(() => {
    void session.editor.document;
    untrack(() => session.pipeline.refresh());
  });

  // Numbers mean other bars once the bars change.
  const barsKey = $derived(session.pipeline.bars?.value.key);
  $effect(() => {
    void barsKey;
    session.selectedBar = session.inspection.bar = undefined;
  });

  async function checkFiles(): Promise<void> {
    if (dialogs.showsWorkspace) return;
    await session.pipeline.checkFiles();
    if (!session.shown.isTarget) await session.shown.pipeline.checkFiles();
    await session.inspection.checkFile();
  }
</script>

<svelte:window onfocus={checkFiles} />

<div
  class="workstation"
  style:grid-template-columns="{rail.pixels}px 1px minmax(0, 1fr) 1px {Math.min(side.pixels, widest)}px"
>
  <Rail />
  <Splitter label="Stages' width" size={rail} pane="left" min={140} max={260} />
  <main>
    <Toolbar viewport={panel.viewport?.(session)} />
    <div class="view">
      <panel.View />
      <FailureBanner />
    </div>
    <Splitter label="Tables' height" size={lower} pane="below" min={120} max={tallest} />
    <div style:height="{Math.min(lower.pixels, tallest)}px">
      {#key session.stage}<Tabs tabs={panel.tabs} />{/key}
    </div>
  </main>
  <Splitter label="Settings' width" size={side} pane="right" min={260} max={widest} />
  <aside>
    {#key session.stage}
      <div class="settings stack" role="region" aria-label="Settings">
        <svelte:boundary>
          <panel.Settings />{#snippet failed()}<p class="muted">
              These settings are not well formed, so they have no form. Mend them in the study's file, and
              open it again.
            </p>{/snippet}
        </svelte:boundary>
      </div>
    {/key}
    {#if panel.Footer}<div class="footer stack"><panel.Footer /></div>{/if}
  </aside>
</div>

<style>
  .workstation {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
  }
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) 1px auto / minmax(0, 1fr);
  }
  .view {
    position: relative;
    overflow: hidden auto;
  }
  aside {
    display: flex;
    flex-direction: column;
    background: var(--panel);
  }
  .settings {
    flex: 1;
    gap: 16px;
    padding: 12px;
    overflow: hidden auto;
  }
  .footer {
    max-height: 45%;
    gap: 6px;
    padding: 10px 12px;
    overflow: auto;
    border-top: 1px solid var(--border);
  }
</style>
