<script lang="ts">
  import IconButton from '../../controls/icon-button.svelte';
  import { INSTRUMENT } from '../../forms/field-schema';
  import Form from '../../forms/form.svelte';
  import SettingError from '../../forms/setting-error.svelte';
  import { attempt } from '../../state/attempt';
  import { desktop } from '../../state/engine';
  import { addFiles, setInstrument } from '../../state/instrument-edits';
  import { fileName } from '../../state/paths';
  import { getSession } from '../../state/session.svelte';
  import InstrumentList from './instrument-list.svelte';
  import { settingsOutOfUse } from './settings-in-use';

  const session = getSession();
  const { preview } = $derived(session);
  const { instrument, name } = $derived(session.shown);
  /** Found only once the instrument is joined to the target. The view asks about all that stops its import. */
  const joinError = $derived(
    session.shown.pipeline.failure ? undefined : session.pipeline.errorAt(`instruments.${name}.files`),
  );
  const files = $derived(instrument.files ?? []);
  const report = $derived(session.shown.pipeline.data?.value.report);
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

<InstrumentList />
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
    {#if joinError}<SettingError message={joinError} />{/if}
    {#if desktop}<p class="muted">Drop files on the window to add them.</p>{/if}
  </section>
{/if}
<section class="stack" aria-label="Import">
  {#if !instrument.simulated}<h3>Import</h3>{/if}
  <Form
    schema={INSTRUMENT}
    path="instruments.{name}"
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
