<script lang="ts">
  import IconButton from '../../controls/icon-button.svelte';
  import { INSTRUMENT } from '../../forms/field-schema';
  import Form from '../../forms/form.svelte';
  import { attempt } from '../../state/attempt';
  import { desktop } from '../../state/engine';
  import { addFiles, setInstrument } from '../../state/instrument-edits';
  import { fileName } from '../../state/paths';
  import { getSession } from '../../state/session.svelte';
  import { settingsOutOfUse } from './settings-in-use';

  const session = getSession();
  const { instrument, target, preview } = $derived(session);
  const files = $derived(instrument.files ?? []);
  const report = $derived(session.pipeline.data?.value.report);
  const found = $derived({
    layout: preview?.layout ?? report?.layout,
    timeZone: report && `${report.timeZone}${report.timeZoneAssumed ? ' (assumed)' : ''}`,
    spikes: report?.spikes,
    symbol: report?.symbol,
    quotePrice: 'mid',
    quoteSize: 'none',
    hours: 'all',
    adjust: 'ratio',
    candleInterval: report?.candles?.interval,
    candleStamp: report?.candles?.stamp,
    session: report?.session ?? undefined,
  });

  const set = (to: object): void => setInstrument(session, to);
</script>

{#if !instrument.simulated}
  <section class="stack" aria-label="Files">
    <div class="row">
      <h3 class="grow">Files</h3>
      <button onclick={() => attempt(() => addFiles(session))}>Add…</button>
    </div>
    <ul>
      {#each files as file, place (place)}
        <li class="row">
          <span class="grow clipped" title={file}>{fileName(file) || file}</span>
          <IconButton
            icon="close"
            label="Remove {fileName(file)}"
            disabled={files.length === 1}
            onclick={() => set({ ...instrument, files: files.filter((_file, at) => at !== place) })}
          />
        </li>
      {/each}
    </ul>
    {#if desktop}<p class="muted">Drop files on the window to add them.</p>{/if}
  </section>
{/if}
<section class="stack" aria-label="Import">
  {#if !instrument.simulated}<h3>Import</h3>{/if}
  <Form
    schema={INSTRUMENT}
    path="instruments.{target}"
    value={instrument}
    fallbacks={found}
    omit={settingsOutOfUse(instrument, preview?.kind ?? report?.kind)}
    onchange={set}
  />
</section>

<style>
  /* The whole message stands above the preview. */
  section :global([role='alert'] span) {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  ul {
    max-height: 158px;
    padding-left: 8px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--field);
  }
</style>
