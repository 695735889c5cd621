<script lang="ts">
  import { labelText } from '#shared/plots/label-text';
  import { type EventDetail, type LabelKind, isChanged } from '#shared/results/events';
  import { LONGEST_NOTE } from '#shared/schema/manual-labels';
  import TextBox from '../../controls/text-box.svelte';
  import { notices } from '../../state/notices.svelte';
  import { getSession } from '../../state/session.svelte';
  import { addEvent, revert, setLabel, toggleExcluded } from './label-edits';
  import { keyOfLabel, pressedKey } from './label-keys';

  let { event, kind }: { event?: EventDetail; kind: LabelKind } = $props();

  /** More classes than this do not fit as buttons, and are typed. */
  const MOST_BUTTONS = 5;

  const { inspection } = getSession();
  const edit = $derived(event?.edit);
  const manualLabel = $derived(edit && isChanged(edit) ? edit.label : undefined);
  const hasButtons = $derived(kind.choices !== null && kind.choices.length <= MOST_BUTTONS);
  let holder = $state<HTMLElement>();
  let focusedBefore: Element | null = null;

  function typeIn(name: string): void {
    focusedBefore = document.activeElement;
    const box = holder?.querySelector<HTMLInputElement>(`input[aria-label="${name}"]`);
    box?.focus();
    box?.select();
  }

  /** Gives the keys back, so that the next one steps or edits. */
  function leaveBox({ key, target }: KeyboardEvent): void {
    if ((key !== 'Enter' && key !== 'Escape') || !(target instanceof HTMLInputElement)) return;
    target.blur();
    if (focusedBefore instanceof HTMLElement) focusedBefore.focus();
  }

  function enterLabel(text: string): void {
    const label = Number(text.replace('−', '-'));
    if (text === '') inspection.edit(() => ({ label: null, meaning: null }));
    else if (kind.choices?.includes(label) ?? Number.isFinite(label)) inspection.edit(setLabel(label, kind));
    else
      notices.show({ text: `"${text}" is no label here. Type ${kind.choices?.join(', ') ?? 'a number'}.` });
  }

  const actions: Record<string, () => void> = $derived({
    ...Object.fromEntries(
      (kind.choices ?? []).map((label) => [keyOfLabel(label), () => inspection.edit(setLabel(label, kind))]),
    ),
    x: () => inspection.edit(toggleExcluded),
    a: () => inspection.edit(addEvent),
    r: () => inspection.edit(revert),
    n: () => typeIn('Note'),
    v: () => typeIn('Manual label'),
  });

  function onkeydown(pressed: KeyboardEvent): void {
    const key = pressedKey(pressed);
    if (!key || !(key in actions) || pressed.repeat) return;
    pressed.preventDefault();
    actions[key]();
  }
</script>

<svelte:window {onkeydown} />

{#snippet action(title: string, key: string, hint: string, disabled: boolean)}
  <button title={hint} aria-label={title} aria-keyshortcuts={key} {disabled} onclick={actions[key]}>
    {title}<kbd>{key.toUpperCase()}</kbd>
  </button>
{/snippet}

{#if event}
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <div class="stack" role="group" aria-label="Manual label" bind:this={holder} onkeydown={leaveBox}>
    <div class="row">
      {#if hasButtons}
        {#each kind.choices ?? [] as label (label)}
          <button
            title="Set the label to {labelText(label)}"
            aria-label="Set to {labelText(label)}"
            aria-pressed={manualLabel === label}
            disabled={!event.box}
            onclick={() => inspection.edit(setLabel(label, kind))}
          >
            Set {labelText(label)}{#if keyOfLabel(label)}<kbd>{keyOfLabel(label)}</kbd>{/if}
          </button>
        {/each}
      {:else}
        <TextBox
          class="grow"
          aria-label="Manual label"
          placeholder="Your own value (V)"
          disabled={!event.box}
          text={String(manualLabel ?? '')}
          onenter={enterLabel}
        />
      {/if}
    </div>
    <div class="row">
      {@render action(
        edit?.exclude ? 'Include' : 'Exclude',
        'x',
        'An excluded event is in no data set or export.',
        !edit?.exclude && (event.origin === 'none' || !event.box),
      )}
      {@render action('Add', 'a', 'Makes this bar an event.', event.origin !== 'none' || !event.box)}
      {@render action('Revert', 'r', 'Removes your edits of this event, and its note.', !edit)}
    </div>
    <TextBox
      aria-label="Note"
      placeholder="Note (N)"
      maxlength={LONGEST_NOTE}
      title={edit?.note}
      text={edit?.note ?? ''}
      onenter={(text) => inspection.edit(() => ({ note: text }))}
    />
  </div>
{/if}

<style>
  .stack,
  .row {
    gap: 4px;
  }
  button {
    flex: 1;
    gap: 5px;
    padding: 0 4px;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--selected);
  }
</style>
