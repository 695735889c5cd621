<script lang="ts" module>
  export interface Fact {
    name: string;
    text: string;
    /** The one-line explanation, shown on hover. */
    hint: string;
  }
</script>

<script lang="ts">
  let { title, facts }: { title?: string; facts: Fact[] } = $props();
</script>

<section>
  {#if title}<h3>{title}</h3>{/if}
  <dl>
    {#each facts as { name, text, hint } (name)}
      <div title={hint}>
        <dt class="muted">{name}</dt>
        <dd class="clipped">{text}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  h3 {
    line-height: var(--control-height);
  }
  div {
    display: flex;
    justify-content: space-between;
    gap: 12px;
    padding: 2px 0;
    border-bottom: 1px solid var(--grid);
    white-space: nowrap;
  }
</style>
