<script lang="ts">
  import Icon from '../../controls/icon.svelte';
  import { STUDY_FIELDS, type Settings } from '../../forms/field-schema';
  import Field from '../../forms/field.svelte';
  import Form from '../../forms/form.svelte';
  import { getSession } from '../../state/session.svelte';
  import { fetchedEstimate } from './estimate.svelte';
  import InformativeField from './informative-field.svelte';
  import PresetMenu from './preset-menu.svelte';

  const EXPANSION = ['periods', 'timeframes', 'shifts'] as const;
  const schema = STUDY_FIELDS.features;

  const session = getSession();
  const estimate = fetchedEstimate();
  const value = $derived(session.study.features ?? {});
  const formulas = $derived(value.formulas ?? (estimate.value ?? session.defaults?.features)?.formulas);

  function set(to: Settings): void {
    session.editor.edit({ features: to });
  }
</script>

<section class="stack" aria-label="Expansion">
  <h3>Expansion</h3>
  {#each EXPANSION as key (key)}
    {const field = $derived(schema.properties?.[key] ?? {})}
    <Field
      {field}
      title={field.title ?? key}
      path="features.{key}"
      value={value[key]}
      fallback={field.default}
      onchange={(to) => set({ ...value, [key]: to })}
    />
  {/each}
  <InformativeField
    chosen={value.informative ?? []}
    onchange={(informative) => set({ ...value, informative })}
  />
  {#each estimate.value?.warnings ?? [] as warning (warning)}
    <p role="status"><Icon name="warning" /><span>{warning}</span></p>
  {/each}
</section>
<section class="stack" aria-label="Features">
  <div class="row">
    <h3 class="grow">Formulas</h3>
    <PresetMenu formulas={formulas ?? {}} onchange={(to) => set({ ...value, formulas: to })} />
  </div>
  {#if formulas}
    <Form
      {schema}
      path="features"
      {value}
      fallbacks={{ formulas }}
      omit={[...EXPANSION, 'informative']}
      onchange={set}
    />
  {:else}
    <p class="muted">The formulas appear once the data is read.</p>
  {/if}
</section>

<style>
  [role='status'] {
    display: flex;
    gap: 6px;
    color: var(--warning);
  }
</style>
