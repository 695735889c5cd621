<script lang="ts">
  import { DEFAULT_MODELS } from '#shared/schema/models';
  import { isNetwork } from '#shared/schema/networks';
  import IconButton from '../../controls/icon-button.svelte';
  import TextBox from '../../controls/text-box.svelte';
  import { STUDY_FIELDS, typeOf, type Settings } from '../../forms/field-schema';
  import Field from '../../forms/field.svelte';
  import Form from '../../forms/form.svelte';
  import ListField from '../../forms/list-field.svelte';
  import { freeName, renamed, without } from '../../forms/named-entries';
  import SectionForm from '../../forms/section-form.svelte';
  import { balanced } from './balanced-shares';
  import { MODEL, TYPES } from './model-types';
  import NetworkForm from './network-form.svelte';
  import TuneForm from './tune-form.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';

  const session = getSession();
  const task = $derived(session.pipeline.labels?.value.task ?? 'classification');
  const isRegression = $derived(task === 'regression');
  const models = $derived((session.study.models ?? DEFAULT_MODELS[task]) as Record<string, Settings>);

  const split = fetched(() => {
    const { pipeline, study } = session;
    if (!pipeline.data) return undefined;
    const { document } = pipeline.data;
    const input = { document: { ...document, study: { ...document.study, validation: study.validation } } };
    // The pipeline reports a split that is wrong; here it only means that no share is implied.
    return () =>
      call('data', input).then(
        (data) => data.study.validation,
        () => undefined,
      );
  });

  function set(to: Settings): void {
    session.editor.edit({ models: to });
  }
</script>

<SectionForm
  title="Validation"
  section="validation"
  adjust={balanced}
  implied={split.value ?? { type: session.defaults?.validation.type }}
/>
<ListField
  schema={STUDY_FIELDS.preprocess}
  path="preprocess"
  noun="step"
  value={session.study.preprocess}
  onchange={(preprocess) => session.editor.edit({ preprocess })}
/>
{#each Object.entries(models) as [name, model], place (place)}
  {const type = $derived(TYPES.find((one) => typeOf(one) === model.type))}
  <section class="stack" aria-label="Model {name}">
    <div class="row">
      <strong class="grow clipped" title={type?.description}>{type?.title ?? 'Model'}</strong>
      <TextBox
        aria-label="Model name"
        title="The model's name"
        size={9}
        text={name}
        onenter={(to) => set(renamed(models, name, to))}
      />
      <IconButton
        icon="close"
        label="Remove {name}"
        disabled={Object.keys(models).length === 1}
        onclick={() => set(without(models, name))}
      />
    </div>
    {#if type && isNetwork({ type: typeOf(type) })}
      <NetworkForm schema={type} {name} value={model} onchange={(to) => set({ ...models, [name]: to })} />
    {/if}
    <Form
      schema={MODEL}
      path="models.{name}"
      value={model}
      omit={type
        ? [
            'type',
            'tune',
            'sequence',
            'layers',
            'denseLayers',
            ...(isRegression || model.targetWindow ? [] : ['targetWindow']),
          ]
        : []}
      onchange={(to) => set({ ...models, [name]: to })}
    />
    {#if type}
      <TuneForm
        schema={type}
        path="models.{name}.tune"
        value={model.tune as Settings}
        onchange={(tune) => set({ ...models, [name]: { ...model, tune } })}
      />
    {/if}
  </section>
{/each}
<select
  aria-label="Add a model"
  onchange={({ currentTarget }) => {
    const type = currentTarget.value;
    currentTarget.value = '';
    set({ ...models, [freeName(models, type)]: { type } });
  }}
>
  <option value="">Add a model…</option>
  {#each TYPES as type (type)}<option value={typeOf(type)}>{type.title}</option>{/each}
</select>
<Field
  field={STUDY_FIELDS.seed}
  title="Seed"
  path="seed"
  value={session.study.seed}
  fallback={STUDY_FIELDS.seed.default}
  onchange={(seed) => session.editor.edit({ seed })}
/>

<style>
  section {
    padding-top: 12px;
    border-top: 1px solid var(--border);
  }
</style>
