<script lang="ts">
  import IconButton from '../controls/icon-button.svelte';
  import TextBox from '../controls/text-box.svelte';
  import { getSession } from '../state/session.svelte';
  import type { Settings } from './field-schema';
  import type { FormulaRole } from './formula/completions';
  import FormulaBox from './formula/formula-box.svelte';
  import { freeName, renamed, without } from './named-entries';
  import SettingError from './setting-error.svelte';

  interface Props {
    title: string;
    path: string;
    value: Settings;
    /** Of its values, if they are formulas. */
    role?: FormulaRole;
    onchange(value: Settings): void;
  }
  let { title, path, value, role, onchange }: Props = $props();

  const { pipeline } = getSession();
  const entries = $derived(Object.entries(value));
  const ownError = $derived(pipeline.errorAt(path, Object.keys(value)));
</script>

<div class="stack" role="group" aria-label={title}>
  {#each entries as [name, text], place (place)}
    {const error = $derived(pipeline.errorAt(`${path}.${name}`))}
    {const onenter = (entered: string): void => onchange({ ...value, [name]: entered })}
    <div class="entry" role="group" aria-label={name}>
      <TextBox aria-label="Name" text={name} onenter={(to) => onchange(renamed(value, name, to))} />
      {#if role}
        <FormulaBox {role} label={name} {error} text={String(text)} {onenter} />
      {:else}
        <TextBox wraps aria-label={name} aria-invalid={error !== undefined} text={String(text)} {onenter} />
      {/if}
      <IconButton
        icon="close"
        label="Remove {name}"
        disabled={entries.length === 1}
        onclick={() => onchange(without(value, name))}
      />
      {#if error}<SettingError message={error} />{/if}
    </div>
  {/each}
  {#if ownError}<SettingError message={ownError} />{/if}
  <div>
    <button onclick={() => onchange({ ...value, [freeName(value, 'new')]: entries.at(-1)?.[1] ?? '' })}>
      Add
    </button>
  </div>
</div>

<style>
  .stack {
    gap: 4px;
  }
  .entry {
    display: grid;
    grid-template-columns: 62px minmax(0, 1fr) auto;
    align-items: start;
    gap: 4px;
  }
  .entry :global(input) {
    text-overflow: ellipsis;
  }
</style>
