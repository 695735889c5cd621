<script lang="ts">
  import icon from '../../../resources/icon.svg';
  import Icon from '../../controls/icon.svelte';
  import { attempt } from '../../state/attempt';
  import { runCommand } from '../../state/commands';
  import { studyName } from '../../state/editor.svelte';
  import { desktop } from '../../state/engine';
  import { fileName } from '../../state/paths';
  import { studies } from '../../state/studies.svelte';
  import WorkspaceButton from '../storage/workspace-button.svelte';

  const { home } = $derived(studies);
</script>

<main>
  <div class="stack page">
    <header class="row">
      <img src={icon} alt="" width="44" height="44" />
      <div>
        <h1>Tickwright</h1>
        <p class="muted">From tick files to bars, labels and models, on this machine alone.</p>
      </div>
    </header>

    {#if home?.draft}
      {const draft = $derived(home.draft)}
      <section class="draft row" aria-label="Unsaved work">
        <span class="grow">There is unsaved work on <strong>{studyName(draft)}</strong>.</span>
        <button onclick={() => attempt(() => studies.discardDraft())}>Discard</button>
        <button class="primary" onclick={() => attempt(() => studies.restore(draft))}>Restore</button>
      </section>
    {/if}

    <section class="drop">
      <h2>{desktop ? 'Drop tick files here' : 'Start from tick files'}</h2>
      <p class="muted">
        Trades, quotes or candles, in CSV, Parquet, JSON or Feather, plain or packed. Your files are never
        changed.
      </p>
      <div class="row">
        <button class="primary" onclick={() => runCommand('newStudy')}>Pick tick files…</button>
        <button onclick={() => runCommand('openStudy')}>Open a study…</button>
      </div>
    </section>

    <div class="lists">
      <section class="stack" aria-label="Examples">
        <h3>Examples</h3>
        {#each home?.examples ?? [] as { title, description, document } (title)}
          <button class="entry" onclick={() => attempt(() => studies.openExample(document))}>
            <span class="row">
              <strong>{title}</strong>
              {#if Object.values(document.study.instruments).some(({ simulated }) => simulated)}
                <span class="badge">Simulated</span>
              {/if}
            </span>
            <span class="muted">{description}</span>
          </button>
        {/each}
      </section>
      <section class="stack" aria-label="Recent studies">
        <h3>Recent studies</h3>
        {#each home?.recent ?? [] as path (path)}
          <button class="entry" title={path} onclick={() => attempt(() => studies.open(path))}>
            <span class="row"><Icon name="file" /><strong class="clipped">{fileName(path)}</strong></span>
            <span class="muted clipped">{path}</span>
          </button>
        {:else}
          <p class="muted">Studies that you save or open are listed here.</p>
        {/each}
      </section>
    </div>
    {#if home}<div class="row">
        <span class="grow muted">Version {home.version}</span><WorkspaceButton />
      </div>{/if}
  </div>
</main>

<style>
  main {
    display: grid;
    padding: 24px;
    overflow: auto;
  }
  .page {
    width: 760px;
    margin: auto;
    gap: 24px;
  }
  header {
    gap: 14px;
  }
  h1 {
    font-size: var(--size-title);
    font-weight: 600;
    letter-spacing: -0.02em;
    line-height: 1.2;
  }
  .draft {
    padding: 8px 8px 8px 14px;
    border: 1px solid var(--warning);
    border-radius: 6px;
  }
  .drop {
    display: grid;
    justify-items: center;
    gap: 6px;
    padding: 36px;
    border: 1px dashed var(--border-strong);
    border-radius: 8px;
    background: var(--panel);
  }
  .drop .row {
    margin-top: 10px;
  }
  .row > button {
    height: 28px;
  }
  .lists {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 24px;
  }
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    height: auto;
    gap: 2px;
    padding: 9px 12px;
    border-radius: 6px;
    text-align: left;
    white-space: normal;
  }
</style>
