<script lang="ts">
  import { NEVER_TUNED, USUAL_SPACES, type SearchSpace, type TuneSettings } from '#shared/schema/training';
  import Choices from '../../controls/choices.svelte';
  import TextBox from '../../controls/text-box.svelte';
  import { fieldsOf, typeOf, type FieldSchema, type Settings } from '../../forms/field-schema';
  import Form from '../../forms/form.svelte';
  import SettingError from '../../forms/setting-error.svelte';
  import { getSession } from '../../state/session.svelte';
  import { searchText, searchValuesOf } from './search-values';

  interface Props {
    /** Of the model's type. */
    schema: FieldSchema;
    path: string;
    value?: Partial<TuneSettings>;
    onchange(value?: Settings): void;
  }
  let { schema, path, value, onchange }: Props = $props();

  const { pipeline } = getSession();
  const search = $derived(value && (value.search ?? 'grid'));
  const space: SearchSpace = $derived(
    value?.values ?? USUAL_SPACES[typeOf(schema) as keyof typeof USUAL_SPACES],
  );
  const error = $derived(pipeline.errorAt(`${path}.values`));

  function set(name: string, text: string): void {
    const entries = Object.entries({ ...space, [name]: searchValuesOf(text) }).filter(([, values]) => values);
    onchange({ ...value, values: entries.length > 0 ? Object.fromEntries(entries) : undefined });
  }
</script>

<div class="line">
  <span title={schema.properties?.tune.description}>Tuning</span>
  <Choices
    label="Tuning"
    options={[
      { value: 'off', title: 'Off' },
      { value: 'grid', title: 'Grid', description: 'Every combination; a range gives four values' },
      { value: 'random', title: 'Random', description: 'Some combinations, drawn at random' },
    ]}
    value={search ?? 'off'}
    onchange={(to) => onchange(to === 'off' ? undefined : { ...value, search: to })}
  />
</div>
{#if value && schema.properties}
  {#each fieldsOf(schema).filter(([name]) => !NEVER_TUNED.includes(name)) as [name, { title, type }] (name)}
    <label class="line">
      <span class="clipped muted">{title}</span>
      <TextBox
        aria-label="{title} to try"
        title={type === 'array'
          ? 'Lists of units, such as [8], [32, 16]'
          : 'A list such as 4, 8, 16, or a range such as 0.01 to 0.3'}
        placeholder="Not tuned"
        text={searchText(space[name])}
        onenter={(text) => set(name, text)}
      />
    </label>
  {/each}
  {#if error}<SettingError message={error} />{/if}
  <Form
    schema={schema.properties.tune}
    {path}
    {value}
    omit={['search', 'values', ...(search === 'grid' ? ['trials'] : [])]}
    {onchange}
  />
{/if}

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 64%;
    align-items: center;
    gap: 8px;
  }
</style>
