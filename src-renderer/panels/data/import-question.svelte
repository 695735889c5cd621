<script lang="ts">
  import Icon from '../../controls/icon.svelte';
  import TextBox from '../../controls/text-box.svelte';
  import { inWords, INSTRUMENT } from '../../forms/field-schema';
  import { Cancelled } from '../../state/activity.svelte';
  import { runCommand } from '../../state/commands';
  import { setInstrument } from '../../state/instrument-edits';
  import type { Failure } from '../../state/pipeline.svelte';
  import { getSession } from '../../state/session.svelte';
  import { withoutFlags } from '../../state/without-flags';

  let { error }: { error: Failure['error'] } = $props();

  const MOST_BUTTONS = 4;

  const session = getSession();
  const key = $derived(error.setting?.split('.')[2] ?? '');
  const field = $derived(INSTRUMENT.properties?.[key]);
  const given = $derived(String((session.shown.instrument as Record<string, unknown>)[key] ?? ''));
  const isCancelled = $derived(error instanceof Cancelled);

  function answer(value: string): void {
    setInstrument(session, { ...session.shown.instrument, [key]: value || undefined });
  }
</script>

<section class="stack" aria-label="Question">
  <p role="alert">
    <Icon name="warning" />
    <span>
      {isCancelled
        ? 'The import was cancelled. Files that were read whole need not be read again.'
        : withoutFlags(error.message)}
    </span>
  </p>
  <div class="row">
    {#if key === 'columns'}
      <strong>Give the columns their roles from the lists above them.</strong>
    {:else if field?.type === 'string'}
      <strong title={field.description}>{field.title}</strong>
      {#if !field.enum}
        <TextBox aria-label={field.title} title={field.description} size={28} text={given} onenter={answer} />
        {#if key === 'symbol' && !session.shown.instrument.roll}
          <button onclick={() => setInstrument(session, { ...session.shown.instrument, roll: 'volume' })}>
            Join them as futures contracts
          </button>
        {/if}
      {:else if field.enum.length <= MOST_BUTTONS}
        {#each field.enum as option (option)}
          <button class="primary" disabled={option === given} onclick={() => answer(option)}>
            {inWords(option)}
          </button>
        {/each}
      {:else}
        <select aria-label={field.title} bind:value={() => given, answer}>
          <option value="">Auto</option>
          {#each field.enum as option (option)}<option value={option}>{inWords(option)}</option>{/each}
        </select>
      {/if}
    {:else if field && key !== 'files'}
      <strong>Set "{field.title}" on the right.</strong>
    {:else}
      <button class="primary" onclick={() => session.shown.pipeline.retry()}>Import again</button>
    {/if}
    <span class="grow"></span>
    {#if session.editor.canUndo}<button onclick={() => runCommand('undo')}>Undo the last edit</button>{/if}
  </div>
</section>

<style>
  section {
    margin: 12px 12px 4px;
    padding: 10px 12px;
    border: 1px solid var(--warning);
    border-radius: 6px;
    background: var(--panel);
  }
  p {
    display: flex;
    gap: 8px;
    overflow-wrap: anywhere;
  }
  p :global(svg) {
    margin-top: 1px;
    color: var(--warning);
  }
  .row {
    gap: 8px;
    min-height: 28px;
    padding-left: 22px;
  }
</style>
