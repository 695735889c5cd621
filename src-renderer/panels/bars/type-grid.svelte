<script lang="ts">
  import { barColour, type BarType } from '#shared/bar-types';
  import { STUDY_FIELDS, typeOf } from '../../forms/field-schema';

  let { value, onchange }: { value?: string; onchange(type: BarType): void } = $props();

  const ROWS: Record<string, Record<string, BarType>> = {
    Clock: { Time: 'time', Source: 'source' },
    Sum: { Tick: 'tick', Volume: 'volume', Dollar: 'dollar' },
    Imbalance: { Tick: 'tickImbalance', Volume: 'volumeImbalance', Dollar: 'dollarImbalance' },
    Run: { Tick: 'tickRun', Volume: 'volumeRun', Dollar: 'dollarRun' },
  };
  const name = $props.id();
</script>

<div role="radiogroup" aria-label="Type">
  {#each Object.entries(ROWS) as [heading, types] (heading)}
    <span class="muted heading">{heading}</span>
    {#each Object.entries(types) as [word, type] (type)}
      {const { title, description } = $derived(
        STUDY_FIELDS.bars.oneOf?.find((one) => typeOf(one) === type) ?? {},
      )}
      <label title={description} style:--type={barColour(type)}>
        <input
          type="radio"
          {name}
          aria-label={title}
          checked={type === value}
          onchange={() => onchange(type)}
        />
        <span class="swatch"></span>{word}
      </label>
    {/each}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto repeat(3, auto);
    align-items: center;
    gap: 2px;
  }
  .heading {
    grid-column: 1;
    font-size: var(--size-small);
  }
  label {
    position: relative;
    display: flex;
    align-items: center;
    height: 22px;
    gap: 4px;
    padding: 0 4px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--field);
    color: var(--muted);
  }
  label:hover {
    color: var(--text);
  }
  label:has(:checked) {
    border-color: var(--type);
    background: var(--selected);
    box-shadow: inset 0 0 0 1px var(--type);
    color: var(--text);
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
  .swatch {
    flex: none;
    width: 7px;
    height: 7px;
    border-radius: 2px;
    background: var(--type);
  }
</style>
