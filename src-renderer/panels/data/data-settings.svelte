<script lang="ts">
  import { importSettingsSchema } from '#shared/schema/instrument';
  import IconButton from '../../controls/icon-button.svelte';
  import { STUDY_FIELDS, type Settings } from '../../forms/field-schema';
  import Form from '../../forms/form.svelte';
  import SettingError from '../../forms/setting-error.svelte';
  import { attempt } from '../../state/attempt';
  import { dialogs } from '../../state/dialogs.svelte';
  import { fileName } from '../../state/paths';
  import { getSession } from '../../state/session.svelte';

  const FILE_SETTINGS = ['files', ...Object.keys(importSettingsSchema.shape)];

  const session = getSession();
  const { editor, pipeline } = session;
  const { instrument, target } = $derived(session);
  const path = $derived(`instruments.${target}`);
  const files = $derived(instrument.files ?? []);
  const filesError = $derived(pipeline.errorAt(`${path}.files`));
  const found = $derived.by(() => {
    const { layout, timeZone, spikes, symbol, session: hours } = pipeline.data?.value.report ?? {};
    return { layout, timeZone, spikes, symbol, session: hours ?? undefined };
  });

  function set(to: Settings): void {
    editor.edit({ instruments: { ...session.study.instruments, [target]: to } });
  }

  async function addFiles(): Promise<void> {
    const added = await dialogs.pickPaths({
      kind: 'files',
      title: 'Add tick files',
      folder: editor.userFolder,
    });
    set({ ...instrument, files: [...new Set([...files, ...added])] });
  }
</script>

{#if !instrument.simulated}
  <section class="stack" aria-label="Files">
    <div class="row">
      <h3 class="grow">Files</h3>
      <button onclick={() => attempt(addFiles)}>Add…</button>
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
    {#if filesError}<SettingError message={filesError} />{/if}
  </section>
{/if}
<section class="stack" aria-label="Import">
  {#if !instrument.simulated}<h3>Import</h3>{/if}
  <Form
    schema={STUDY_FIELDS.instruments.additionalProperties ?? {}}
    {path}
    value={instrument}
    fallbacks={found}
    omit={instrument.simulated ? FILE_SETTINGS : ['files', 'simulated']}
    onchange={set}
  />
</section>

<style>
  ul {
    max-height: 194px;
    padding-left: 8px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--field);
  }
</style>
