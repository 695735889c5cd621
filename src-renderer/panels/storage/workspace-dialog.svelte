<script lang="ts">
  import { bytesText } from '#shared/bytes-text';
  import { countText } from '#shared/number-text';
  import Modal from '../../controls/modal.svelte';
  import { attempt } from '../../state/attempt';
  import { workspace } from '../../state/workspace.svelte';

  const { usage } = $derived(workspace);
</script>

<Modal title="Workspace" oncancel={() => workspace.close()}>
  {#if usage}
    <p class="muted clipped" title={usage.folder}>{usage.folder}</p>
    <section class="stack" aria-label="Imports">
      <div class="row">
        <strong>Imports</strong><span class="figures">{bytesText(usage.bytes.imports)}</span>
        <span class="muted">A copy of each file, so that it is read only once.</span>
      </div>
      <ul>
        {#each usage.imports as entry (entry.id)}
          {const { name, sources, copies, bytes } = $derived(entry)}
          <li class="row">
            <strong class="clipped name" title={name}>{name}</strong>
            <span class="grow clipped muted source" title={sources.join('\n')}>
              <bdi>
                {sources[0] ?? 'From an import that stopped'}{sources.length > 1
                  ? ` and ${countText(sources.length - 1)} more`
                  : ''}
              </bdi>
            </span>
            <span class="figure figures muted">{countText(copies)} {copies === 1 ? 'copy' : 'copies'}</span>
            <span class="figure figures">{bytesText(bytes)}</span>
            <button aria-label="Remove {name}" onclick={() => attempt(() => workspace.remove(entry))}>
              Remove…
            </button>
          </li>
        {:else}
          <li class="empty">Nothing is imported.</li>
        {/each}
      </ul>
    </section>
    <section class="row" aria-label="Cache">
      <strong>Cache</strong><span class="figures">{bytesText(usage.bytes.cache)}</span>
      <span class="grow muted">
        Joined ticks, results and trained models, up to {bytesText(usage.cacheLimit)}.
      </span>
      <button disabled={usage.bytes.cache === 0} onclick={() => attempt(() => workspace.clearCache())}>
        Clear the cache…
      </button>
    </section>
  {/if}
  <div class="row end"><button class="primary" onclick={() => workspace.close()}>Close</button></div>
</Modal>

<style>
  p,
  section {
    width: 680px;
  }
  .row {
    gap: 10px;
  }
  ul {
    max-height: 300px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--field);
  }
  li.row {
    padding: 4px 4px 4px 10px;
  }
  li + li {
    border-top: 1px solid var(--grid);
  }
  .name {
    width: 130px;
  }
  /* A path's end says more than its start. */
  .source {
    direction: rtl;
    text-align: left;
  }
  .figure {
    min-width: 60px;
    text-align: right;
  }
  .end {
    justify-content: end;
  }
</style>
