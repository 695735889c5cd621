<script lang="ts">
  import { placeIn } from '#shared/formula-place';
  import type { FormulaVocabulary } from '#shared/results/formulas';
  import TextBox from '../../controls/text-box.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import { callAt, nameAt, tokenAt } from './caret';
  import CompletionList from './completion-list.svelte';
  import {
    allCompletions,
    columnCompletions,
    matching,
    type Completion,
    type FormulaRole,
  } from './completions';
  import { floating } from './floating';
  import WordHelp from './word-help.svelte';

  interface Props {
    role: FormulaRole;
    label: string;
    text: string;
    /** About `text` as it was last entered. */
    error?: string;
    id?: string;
    placeholder?: string;
    onenter(text: string): void;
  }
  let { role, label, text, error, onenter, ...rest }: Props = $props();

  const session = getSession();
  const listId = $props.id();
  let box: HTMLTextAreaElement;
  let isFocused = $state(false);
  /** Undefined while no help is wanted: before the first key or click, and after Enter or Escape. */
  let draft = $state.raw<{ text: string; caret: number }>();
  let isListing = $state(false);
  let active = $state(0);

  const name = $derived(draft && nameAt(draft.text, draft.caret));
  const instrument = $derived(session.instrumentNames.find((known) => known === name?.instrument));
  const own = vocabularyOf(() => (isFocused ? session.target : undefined));
  const dotted = vocabularyOf(() => instrument);
  const completions = $derived.by(() => {
    if (!isListing || !name || !own.value) return [];
    if (name.instrument)
      return matching(instrument && dotted.value ? columnCompletions(dotted.value) : [], name.typed);
    const others = session.instrumentNames.length > 1 ? session.instrumentNames : [];
    return matching(allCompletions(own.value, others, role), name.typed);
  });
  const openCall = $derived(draft && callAt(draft.text, draft.caret));
  const called = $derived(own.value?.functions.find((entry) => entry.name === openCall?.name));
  const errorAt = $derived(error && (draft?.text ?? text) === text ? placeIn(error) : undefined);

  /** An instrument's files are read only once a formula reaches for its columns. */
  function vocabularyOf(instrumentOf: () => string | undefined): { value?: FormulaVocabulary } {
    return fetched(() => {
      const target = instrumentOf();
      const document = session.pipeline.data?.document;
      if (!target || !document) return undefined;
      return () =>
        call('formulaVocabulary', { document: { ...document, study: { ...document.study, target } } });
    });
  }

  function list(isWanted: boolean): void {
    draft = { text: box.value, caret: box.selectionEnd };
    isListing = isWanted;
    active = 0;
  }

  function accept({ text: word }: Completion): void {
    if (!name) return;
    // Brackets or a dot that are there already are not written twice.
    const isFollowed = /^[(.]/.test(box.value.slice(name.end));
    box.setSelectionRange(name.start, name.end);
    // Unlike setting the value, this is a step that the text's own undo knows.
    document.execCommand('insertText', false, isFollowed ? word.replace(/[().]+$/, '') : word);
    list(!isFollowed && word.endsWith('.'));
  }

  /** Whether the key was for the list. Enter and Tab are not, once the word is whole. */
  function steer({ key, ctrlKey, shiftKey }: KeyboardEvent): boolean {
    const { length } = completions;
    if (ctrlKey && key === ' ') list(true);
    else if (length === 0) return false;
    else if (key === 'Escape') isListing = false;
    else if (key === 'ArrowDown' || key === 'ArrowUp')
      active = (active + (key === 'ArrowUp' ? length - 1 : 1)) % length;
    else if (!['Enter', 'Tab'].includes(key) || shiftKey || completions[active].text === name?.typed)
      return false;
    else accept(completions[active]);
    return true;
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (steer(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.key === 'Enter' || event.key === 'Escape') draft = undefined;
  }
</script>

<div class="formula" role="presentation" {onkeydowncapture}>
  <TextBox
    wraps
    {...rest}
    {text}
    {onenter}
    aria-label={label}
    aria-invalid={error !== undefined}
    aria-autocomplete="list"
    aria-controls={completions.length > 0 ? listId : undefined}
    aria-activedescendant={completions.length > 0 ? `${listId}-${active}` : undefined}
    onfocusin={({ currentTarget }) => {
      box = currentTarget as HTMLTextAreaElement;
      isFocused = true;
    }}
    onfocusout={() => {
      isFocused = false;
      draft = undefined;
    }}
    oninput={() => list(/[\p{L}\p{N}_.]$/u.test(box.value.slice(0, box.selectionEnd)))}
    onclick={() => list(false)}
    onkeyup={({ key }) => /^(Arrow|Home|End)/.test(key) && box.selectionEnd !== draft?.caret && list(false)}
  />
  {#if errorAt !== undefined}
    {const token = $derived(tokenAt(text, errorAt))}
    <!-- prettier-ignore -->
    <div class="code underline" aria-hidden="true">{text.slice(0, errorAt)}<mark>{token || '\u00a0'}</mark>{text.slice(errorAt + token.length)}</div>
  {/if}
  {#if completions.length > 0}
    <div class="popup" {@attach floating('below')}>
      <CompletionList id={listId} {completions} {active} onaccept={accept} />
    </div>
  {:else if called}
    <div class="popup passive" role="tooltip" {@attach floating('above')}>
      <WordHelp signature={called.signature} help={called.help} argument={openCall?.argument} />
    </div>
  {/if}
</div>

<style>
  .formula {
    position: relative;
  }
  /* A copy of the text, laid over it, of which only the mistake shows. */
  .underline {
    position: absolute;
    inset: 1px;
    padding: 3px 6px;
    color: transparent;
    line-height: 16px;
    overflow-wrap: anywhere;
    pointer-events: none;
    white-space: pre-wrap;
  }
  mark {
    background: color-mix(in srgb, var(--down) 18%, transparent);
    color: inherit;
    text-decoration: underline wavy var(--down);
    text-decoration-skip-ink: none;
    text-underline-offset: 2px;
  }
  .popup {
    position: fixed;
    z-index: 10;
    width: 320px;
    overflow: hidden;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: var(--shadow);
  }
  .passive {
    pointer-events: none;
  }
</style>
