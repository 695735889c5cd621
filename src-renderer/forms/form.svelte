<script lang="ts">
  import type { Snippet } from 'svelte';
  import Choices from '../controls/choices.svelte';
  import IconButton from '../controls/icon-button.svelte';
  import { getSession } from '../state/session.svelte';
  import { fieldsOf, inWords, typeOf, type FieldSchema, type FormHints, type Settings } from './field-schema';
  import Field from './field.svelte';
  import Form from './form.svelte';
  import { without } from './named-entries';
  import RecordField from './record-field.svelte';
  import { membersOf, withMember, withoutDefaults, withType, withUnit } from './setting-edits';
  import SettingError from './setting-error.svelte';

  interface Props {
    /** Of an object, or of a choice of objects by `type`. */
    schema: FieldSchema;
    path: string;
    /** As the file gives it. */
    value: Settings | undefined;
    /** The values in force where neither the file nor the schema gives one. */
    fallbacks?: Settings;
    hints?: FormHints;
    /** Settings that the panel shows in its own way, or not at all. */
    omit?: string[];
    /** Stands in for the plain choice of `type`. */
    typeControl?: Snippet<[type: string | undefined, setType: (type: string) => void]>;
    onchange(value: Settings): void;
  }
  let { schema, path, value, fallbacks = {}, hints = {}, omit = [], typeControl, onchange }: Props = $props();

  const UNIT_WORDS: Record<string, string> = { volatility: 'σ', return: 'return', price: 'price' };

  const { pipeline } = getSession();
  const type = $derived((value ?? fallbacks).type);
  const variant = $derived(schema.oneOf ? schema.oneOf.find((one) => typeOf(one) === type) : schema);
  const settings = $derived(value ?? withoutDefaults(fallbacks, variant));
  const offered = $derived(fieldsOf(variant).filter(([key]) => !omit.includes(key)));
  const fields = $derived(
    offered.filter(([key, { oneOfGroup }]) => !oneOfGroup || key === chosenOf(oneOfGroup)),
  );
  const advanced = $derived(fields.filter(([, field]) => field.advanced));
  const unknown = $derived(
    Object.keys(settings).filter((key) => variant?.properties && !(key in variant.properties)),
  );
  const unit = $derived(String(settings.unit ?? variant?.properties?.unit?.default));
  const error = $derived(pipeline.errorAt(path, [...omit, ...fields.map(([key]) => key)]));

  const offeredIn = (group: string): string[] =>
    membersOf(group, variant).filter((key) => !omit.includes(key));
  const titleOf = (key: string): string => variant?.properties?.[key].title ?? inWords(key);

  function chosenOf(group: string): string {
    const members = offeredIn(group);
    return members.find((key) => settings[key] !== undefined) ?? members[0];
  }

  function set(key: string, to: unknown): void {
    onchange(key === 'unit' ? withUnit(settings, variant, to, hints) : { ...settings, [key]: to });
  }

  function setType(to: string): void {
    const next = schema.oneOf?.find((one) => typeOf(one) === to);
    if (next) onchange(withType(settings, variant, next, hints));
  }
</script>

{#snippet heading(key: string, field: FieldSchema)}
  <div class="row">
    <h3 title={field.description}>{titleOf(key)}</h3>
    {#if settings[key] !== undefined && !field.oneOfGroup}
      <IconButton icon="undo" label="Back to automatic" onclick={() => set(key, undefined)} />
    {/if}
  </div>
{/snippet}

{#snippet control(key: string, field: FieldSchema)}
  {const at = $derived(`${path}.${key}`)}
  {const inForce = $derived(settings[key] ?? field.default ?? fallbacks[key])}
  {const members = $derived(field.oneOfGroup ? offeredIn(field.oneOfGroup) : [])}
  {#if members.length > 1}
    <Choices
      label={inWords(field.oneOfGroup ?? key)}
      options={members.map((member) => ({ value: member, title: titleOf(member) }))}
      value={key}
      onchange={(member) => onchange(withMember(settings, members, member, hints))}
    />
  {/if}
  {#if field.properties}<div class="stack group">
      {@render heading(key, field)}
      <Form
        schema={field}
        path={at}
        value={settings[key] as Settings}
        fallbacks={(fallbacks[key] ?? field.default) as Settings}
        onchange={(to) => set(key, to)}
      />
    </div>{:else if field.type === 'object'}
    {#if field.advanced || field.hasHeading}{@render heading(key, field)}{/if}
    <RecordField
      title={titleOf(key)}
      path={at}
      value={(inForce ?? {}) as Settings}
      role={field.additionalProperties?.formula}
      onchange={(to) => set(key, to)}
    />
  {:else}
    <Field
      field={field.inChosenUnit ? { ...field, unit: UNIT_WORDS[unit] } : field}
      title={titleOf(key)}
      path={at}
      value={value?.[key]}
      fallback={value ? (field.default ?? fallbacks[key]) : inForce}
      scale={field.inChosenUnit ? hints.unitSizes?.[unit] : undefined}
      onchange={(to) => set(key, to)}
    />
  {/if}
{/snippet}

<div class="stack">
  {#if typeControl}{@render typeControl(
      variant && typeOf(variant),
      setType,
    )}{:else if schema.oneOf && (schema.oneOf.length > 1 || !variant) && !omit.includes('type')}
    <Choices
      label="Type"
      options={schema.oneOf.map((one) => ({
        value: typeOf(one),
        title: one.title ?? typeOf(one),
        description: one.description,
      }))}
      value={variant && typeOf(variant)}
      onchange={setType}
    />
  {/if}
  {#if schema.oneOf && variant && !omit.includes('type')}<p class="muted">{variant.description}</p>{/if}
  {#if error}<SettingError message={error} />
    {#each unknown as key (key)}<div>
        <button onclick={() => onchange(without(settings, key))}>Remove "{key}"</button>
      </div>{/each}{/if}
  {#each fields.filter(([, field]) => !field.advanced) as [key, field] (field.oneOfGroup ?? key)}
    {@render control(key, field)}
  {/each}
  {#if advanced.length > 0}
    <details>
      <summary>Advanced</summary>
      <div class="stack">
        {#each advanced as [key, field] (key)}{@render control(key, field)}{/each}
      </div>
    </details>
  {/if}
</div>

<style>
  .group:not(:last-child) {
    padding-bottom: 10px;
    border-bottom: 1px solid var(--border);
  }
  details > div {
    margin-top: 8px;
  }
</style>
