<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLElement> {
    text: string;
    /** Called on Enter or on leaving the box, never for half-typed text. */
    onenter(text: string): void;
    /** Grows to show all of a long text. */
    wraps?: boolean;
    disabled?: boolean;
    size?: number;
    maxlength?: number;
  }
  let { text, onenter, wraps = false, ...rest }: Props = $props();

  let typed = $state<string>();
  const shown = (): string => typed ?? text;
  const type = (value: string): string => (typed = value);

  function enter(): void {
    const entered = typed?.trim();
    typed = undefined;
    if (entered !== undefined && entered !== text) onenter(entered);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') typed = undefined;
    if (event.key !== 'Enter') return;
    event.preventDefault();
    enter();
  }

  const attributes = $derived({
    spellcheck: false,
    'data-typing': typed === undefined ? undefined : true,
    onblur: enter,
    onkeydown,
    ...rest,
  });
</script>

{#if wraps}
  <div class="code" data-text={shown()}>
    <textarea rows="1" bind:value={shown, type} {...attributes}></textarea>
  </div>
{:else}
  <input type="text" autocomplete="off" bind:value={shown, type} {...attributes} />
{/if}

<style>
  div {
    display: grid;
  }
  /* A hidden copy of the text gives the box its height. */
  div::after {
    content: attr(data-text) ' ';
    border: 1px solid;
    visibility: hidden;
    white-space: pre-wrap;
  }
  div::after,
  textarea {
    grid-area: 1 / 1;
    padding: 3px 6px;
    line-height: 16px;
    overflow-wrap: anywhere;
  }
  textarea {
    height: auto;
    overflow: hidden;
    resize: none;
  }
</style>
