<script lang="ts">
  import { countText } from '#shared/number-text';
  import type { NetworkOutline } from '#shared/results/models';
  import type { StudyFile } from '#shared/schema/study';
  import { fieldsOf, type FieldSchema, type Settings } from '../../forms/field-schema';
  import Form from '../../forms/form.svelte';
  import SettingError from '../../forms/setting-error.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import LayerList from './layer-list.svelte';
  import { layerText, shapeText } from './layer-text';

  interface Props {
    /** Of the model's type. */
    schema: FieldSchema;
    name: string;
    value: Settings;
    onchange(value: Settings): void;
  }
  let { schema, name, value, onchange }: Props = $props();

  const FIRST_LAYERS: Record<string, { noun: string; unit: string }> = {
    conv1d: { noun: 'Convolution', unit: 'Filters' },
    lstm: { noun: 'LSTM', unit: 'Units' },
  };
  const DENSE = { noun: 'Dense', unit: 'Units' };

  const { pipeline } = getSession();
  const path = $derived(`models.${name}`);
  const fields = $derived(schema.properties ?? {});
  const sequence = $derived(value.sequence as Settings | undefined);
  const inForce = $derived(
    Object.fromEntries(fieldsOf(schema).map(([key, field]) => [key, value[key] ?? field.default])),
  );

  const answer = fetched<NetworkOutline | string | null>(() => {
    if (!pipeline.features) return undefined;
    const { document } = pipeline.features;
    const models = { [name]: value } as StudyFile['models'];
    const input = { document: { ...document, study: { ...document.study, models } }, model: name };
    return () => call('networkOutline', input).catch((error: Error) => error.message);
  });
  const outline = $derived(typeof answer.value === 'string' ? undefined : answer.value);
  const hidden = $derived(outline?.layers.slice(0, -1) ?? []);
  const pooling = $derived(hidden.find(({ kind }) => kind === 'pooling'));
  const output = $derived(outline?.layers.at(-1));

  // The formulas in force stay in view while a mistake elsewhere is mended.
  let formulas = $state.raw<Record<string, string>>();
  $effect(() => {
    if (outline) formulas = outline.formulas;
  });
</script>

{#if fields.sequence}
  <section class="stack" aria-label="Sequence">
    <h3 title={fields.sequence.description}>Sequence</h3>
    <Form
      schema={fields.sequence}
      path="{path}.sequence"
      value={sequence ?? {}}
      fallbacks={{ formulas }}
      omit={sequence?.bars === 'growing' ? [] : ['base', 'growth']}
      onchange={(to) => onchange({ ...value, sequence: to })}
    />
  </section>
{/if}
<section class="stack" aria-label="Layers">
  <div class="row">
    <h3 class="grow" title={fields.layers?.description}>Layers</h3>
    {#if outline}
      <span class="muted" title="All that training fits. Preprocessing that drops features lowers it.">
        {countText(outline.layers.reduce((sum, { weights }) => sum + weights, 0))} weights in all
      </span>
    {/if}
  </div>
  {#if outline}
    {const { input, channels } = $derived(outline)}
    <p
      class="fixed"
      title={channels && `Steps × channels × features. The channels are ${channels.join(', ')}.`}
    >
      Input
      <span class="muted">
        {#if channels}
          {input.steps} steps × {channels.length}
          {channels.length > 1 ? 'channels' : 'channel'} × {input.width / channels.length}
        {:else}{shapeText(input)} features{/if}
      </span>
    </p>
  {/if}
  {#if fields.layers}
    <LayerList
      schema={fields.layers}
      path="{path}.layers"
      {...FIRST_LAYERS[String(value.type)] ?? DENSE}
      value={value.layers}
      fallbacks={inForce}
      outlines={hidden}
      onchange={(layers) => onchange({ ...value, layers })}
    />
  {/if}
  {#if pooling}<p class="fixed">Pooling <span class="muted">{layerText(pooling)}</span></p>{/if}
  {#if fields.denseLayers}
    <LayerList
      schema={fields.denseLayers}
      path="{path}.denseLayers"
      {...DENSE}
      value={value.denseLayers}
      fallbacks={inForce}
      outlines={hidden.filter(({ kind }) => kind === 'dense')}
      onchange={(denseLayers) => onchange({ ...value, denseLayers })}
    />
  {/if}
  {#if output}<p class="fixed">Output <span class="muted">{layerText(output)}</span></p>{/if}
  {#if typeof answer.value === 'string' && !pipeline.failure}<SettingError message={answer.value} />{/if}
</section>

<style>
  section {
    padding-bottom: 10px;
    border-bottom: 1px solid var(--grid);
  }
  .fixed {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    padding-left: 8px;
    border-left: 2px solid var(--border);
  }
</style>
