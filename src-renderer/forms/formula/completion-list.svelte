<script lang="ts">
  import type { Completion } from './completions';
  import WordHelp from './word-help.svelte';

  interface Props {
    id: string;
    completions: Completion[];
    active: number;
    onaccept(completion: Completion): void;
  }
  let { id, completions, active, onaccept }: Props = $props();

  // The focus stays in the text, which would otherwise count as entered.
  const keepFocus = (event: MouseEvent): void => event.preventDefault();
</script>

<div {id} role="listbox" aria-label="Completions" tabindex="-1" onmousedown={keepFocus}>
  {#each completions as completion, place (completion.text)}
    <button
      id="{id}-{place}"
      role="option"
      aria-selected={place === active}
      tabindex="-1"
      onclick={() => onaccept(completion)}
      {@attach (option) => void (place === active && option.scrollIntoView({ block: 'nearest' }))}
    >
      <code class="clipped">{completion.name}</code>
      <span class="muted">{completion.kind}</span>
    </button>
  {/each}
</div>
<footer><WordHelp {...completions[active]} /></footer>

<style>
  div {
    display: grid;
    /* Half a row shows that there are more. */
    max-height: 187px;
    overflow-y: auto;
  }
  button {
    justify-content: space-between;
    height: 22px;
    padding: 0 8px;
    border: 0;
    border-radius: 0;
    background: none;
  }
  [aria-selected='true'] {
    background: var(--selected);
  }
  span {
    font-size: var(--size-small);
  }
  footer {
    border-top: 1px solid var(--border);
  }
</style>
