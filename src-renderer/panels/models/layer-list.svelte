<script lang="ts">
  import { tick } from 'svelte';
  import type { LayerOutline } from '#shared/results/models';
  import IconButton from '../../controls/icon-button.svelte';
  import TextBox from '../../controls/text-box.svelte';
  import type { FieldSchema, Settings } from '../../forms/field-schema';
  import Form from '../../forms/form.svelte';
  import SettingError from '../../forms/setting-error.svelte';
  import { valueOfText } from '../../forms/value-text';
  import { getSession } from '../../state/session.svelte';
  import { layerText } from './layer-text';

  interface Props {
    /** Of a list whose entries are each a number of units, or an object that holds one. */
    schema: FieldSchema;
    path: string;
    /** What one layer is called, and what its units are. */
    noun: string;
    unit: string;
    value: unknown;
    /** The model's settings, which a layer follows unless it has its own. */
    fallbacks: Settings;
    outlines: LayerOutline[];
    onchange(value: unknown[]): void;
  }
  let { schema, path, noun, unit, value, fallbacks, outlines, onchange }: Props = $props();

  const FIRST_UNITS = 16;

  const { pipeline } = getSession();
  const layerSchema = $derived(schema.items?.anyOf?.[1] ?? {});
  const layers = $derived(
    (Array.isArray(value) ? value : (schema.default as unknown[])).map((layer): Settings =>
      typeof layer === 'object' ? { ...layer } : { units: layer },
    ),
  );
  const ownError = $derived(pipeline.errorAt(path, Object.keys(layers)));
  const rows: HTMLElement[] = $state([]);

  function set(to: Settings[]): void {
    const isBare = ({ units, ...rest }: Settings): boolean =>
      Object.values(rest).every((own) => own === undefined);
    onchange(to.map((layer) => (isBare(layer) ? layer.units : layer)));
  }

  const replace = (place: number, to: Settings): void =>
    set(layers.map((layer, at) => (at === place ? to : layer)));

  async function move(from: number, to: number): Promise<void> {
    set(layers.map((layer, at) => (at === from ? layers[to] : at === to ? layers[from] : layer)));
    await tick();
    rows[to].focus();
  }
</script>

{#each layers as layer, place (place)}
  {const error = $derived(pipeline.errorAt(`${path}.${place}`))}
  <div class="layer" role="group" aria-label="{noun} {place + 1}" tabindex="-1" bind:this={rows[place]}>
    <div class="row">
      <span class="grow clipped">{noun}</span>
      <TextBox
        aria-label={unit}
        title={unit}
        aria-invalid={error !== undefined}
        text={String(layer.units)}
        onenter={(text) =>
          text && replace(place, { ...layer, units: valueOfText(text, { type: 'integer' }) })}
      />
      <IconButton icon="up" label="Move up" disabled={place === 0} onclick={() => move(place, place - 1)} />
      <IconButton
        icon="down"
        label="Move down"
        disabled={place === layers.length - 1}
        onclick={() => move(place, place + 1)}
      />
      <IconButton
        icon="close"
        label="Remove this layer"
        disabled={layers.length <= (schema.minItems ?? 0)}
        onclick={() => set(layers.filter((_, at) => at !== place))}
      />
    </div>
    <details>
      <summary class="muted" title="What the layer gives. Open it for its own settings.">
        {outlines[place] ? layerText(outlines[place]) : 'Settings'}
      </summary>
      <Form
        schema={layerSchema}
        path="{path}.{place}"
        value={layer}
        {fallbacks}
        omit={['units']}
        onchange={(to) => replace(place, to)}
      />
    </details>
    {#if error}<SettingError message={error} />{/if}
  </div>
{/each}
{#if ownError}<SettingError message={ownError} />{/if}
<div>
  <button
    title={schema.description}
    disabled={layers.length >= (schema.maxItems ?? Infinity)}
    onclick={() => set([...layers, { units: layers.at(-1)?.units ?? FIRST_UNITS }])}
  >
    Add {noun === 'LSTM' ? 'an LSTM' : `a ${noun.toLowerCase()}`} layer
  </button>
</div>

<style>
  .layer {
    padding-left: 8px;
    border-left: 2px solid var(--border);
  }
  .row {
    gap: 0;
  }
  .row :global(input) {
    width: 52px;
    margin-right: 4px;
    text-align: right;
  }
  details[open] summary {
    margin-bottom: 4px;
  }
</style>
