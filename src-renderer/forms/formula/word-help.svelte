<script lang="ts">
  interface Props {
    signature?: string;
    help: string;
    example?: string;
    /** The argument that the caret is in, from 0. */
    argument?: number;
  }
  let { signature = '', help, example, argument }: Props = $props();

  /** The parameters are at the odd places. */
  const pieces = $derived(signature.split(/(?<=\(|, )([^,)]+)/));
</script>

<div class="help">
  {#if signature}
    <code>
      {#each pieces as piece, place (place)}
        {#if (place - 1) / 2 === argument}<strong>{piece}</strong>{:else}{piece}{/if}
      {/each}
    </code>
  {/if}
  <p>{help}</p>
  {#if example}<code class="muted">{example}</code>{/if}
</div>

<style>
  .help {
    display: grid;
    align-content: start;
    gap: 3px;
    padding: 6px 8px;
  }
  strong {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
