<script lang="ts">
  import IconButton from '../controls/icon-button.svelte';
  import TextBox from '../controls/text-box.svelte';
  import { getSession } from '../state/session.svelte';
  import { inWords, takesNumbers, type FieldSchema } from './field-schema';
  import FileButton from './file-button.svelte';
  import FormulaBox from './formula/formula-box.svelte';
  import SettingError from './setting-error.svelte';
  import { sliderStops } from './slider-stops';
  import Slider from './slider.svelte';
  import { textOfValue, valueOfText } from './value-text';

  interface Props {
    field: FieldSchema;
    title: string;
    path: string;
    /** As the file gives it. */
    value: unknown;
    /** What holds where the file gives nothing. */
    fallback: unknown;
    /** Multiplies the slider's range. */
    scale?: number;
    onchange(value: unknown): void;
  }
  let { field, title, path, value, fallback, scale = 1, onchange }: Props = $props();

  const session = getSession();
  const id = $props.id();
  const shown = $derived(value ?? fallback);
  const error = $derived(session.pipeline.errorAt(path));
  const isAutomatic = $derived(field.default === undefined && !field.oneOfGroup);
  const stops = $derived.by(() => {
    if (!field.slider) return undefined;
    const { min, max, log } = field.slider;
    const isWhole = (field.anyOf?.[0] ?? field).type === 'integer';
    return sliderStops({ min: min * scale, max: max * scale, log }, isWhole);
  });
</script>

<div class="field" role="group" aria-label={title}>
  <div class="row">
    <label for={id} class="clipped" title={field.description}>{title}</label>
    {#if field.pickFile}<FileButton title={field.pickFile} onpick={onchange} />{/if}
    {#if value !== undefined && isAutomatic && !field.enum && !field.pickFile}
      <IconButton icon="undo" label="Back to automatic" onclick={() => onchange(undefined)} />
    {/if}
  </div>
  {#if field.type === 'boolean'}
    <input {id} type="checkbox" bind:checked={() => shown === true, onchange} />
  {:else if field.enum}
    <select
      {id}
      title={field.description}
      bind:value={() => (isAutomatic ? (value ?? '') : shown), (chosen) => onchange(chosen || undefined)}
    >
      {#if isAutomatic}
        <option value="">
          {value === undefined && fallback ? `Auto: ${inWords(String(fallback))}` : 'Auto'}
        </option>
      {/if}
      {#each field.enum as option (option)}<option value={option}>{inWords(option)}</option>{/each}
    </select>
  {:else if field.formula}
    <div class="wide">
      <FormulaBox
        {id}
        role={field.formula}
        label={title}
        placeholder={textOfValue(fallback) || 'None'}
        text={textOfValue(shown)}
        {error}
        onenter={(text) => onchange(valueOfText(text, field))}
      />
    </div>
  {:else}
    <div class={['box', { number: takesNumbers(field) || field.unit, wide: field.pickFile }]}>
      <TextBox
        {id}
        title={field.description}
        aria-invalid={error !== undefined}
        placeholder={textOfValue(fallback) || (field.whenAbsent ?? 'Auto')}
        text={textOfValue(isAutomatic ? value : shown)}
        onenter={(text) => onchange(valueOfText(text, field))}
      />
      {#if field.unit && typeof shown !== 'string'}<span class="muted">{field.unit}</span>{/if}
    </div>
  {/if}
  {#if stops}<div class="slider"><Slider label={title} {stops} value={Number(shown)} {onchange} /></div>{/if}
  {#if error}<SettingError message={error} />{/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 56%;
    align-items: center;
    gap: 2px 8px;
    min-height: var(--control-height);
  }
  [type='checkbox'] {
    justify-self: end;
  }
  .box {
    display: flex;
    align-items: center;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--field);
  }
  .box:hover {
    border-color: var(--border-strong);
  }
  .box:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  .box:has(:global([aria-invalid='true'])) {
    border-color: var(--down);
    outline-color: var(--down);
  }
  .box :global(input) {
    width: 100%;
    height: calc(var(--control-height) - 2px);
    border: 0;
    outline: none;
  }
  .number :global(input) {
    text-align: right;
  }
  span {
    padding-right: 6px;
    white-space: nowrap;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .slider {
    display: flex;
    grid-column: 1 / -1;
  }
</style>
