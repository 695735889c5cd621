<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: { value: Value; title: string; description?: string }[];
    value: Value | undefined;
    onchange(value: Value): void;
  }
  let { label, options, value, onchange }: Props = $props();

  /** More than this do not fit side by side. */
  const MOST_SEGMENTS = 4;
  const name = $props.id();
</script>

{#if options.length > MOST_SEGMENTS}
  <select aria-label={label} bind:value={() => value ?? null, (chosen) => chosen && onchange(chosen)}>
    {#each options as option (option.value)}<option value={option.value}>{option.title}</option>{/each}
  </select>
{:else}
  <div role="radiogroup" aria-label={label}>
    {#each options as option (option.value)}
      <label title={option.description}>
        <input type="radio" {name} checked={option.value === value} onchange={() => onchange(option.value)} />
        {option.title}
      </label>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    padding: 1px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--field);
  }
  label {
    position: relative;
    flex: 1 1 auto;
    padding: 2px 8px;
    border-radius: 3px;
    color: var(--muted);
    text-align: center;
    white-space: nowrap;
  }
  label:hover {
    color: var(--text);
  }
  label:has(:checked) {
    background: var(--selected);
    color: var(--text);
    font-weight: 600;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
