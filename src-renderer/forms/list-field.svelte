<script lang="ts">
  import { tick } from 'svelte';
  import IconButton from '../controls/icon-button.svelte';
  import { getSession } from '../state/session.svelte';
  import { typeOf, type FieldSchema, type Settings } from './field-schema';
  import Form from './form.svelte';
  import SettingError from './setting-error.svelte';

  interface Props {
    /** Of a list of objects, each chosen by `type`. */
    schema: FieldSchema;
    path: string;
    /** What one entry is called, such as "step". */
    noun: string;
    /** As the file gives it. */
    value: Settings[] | undefined;
    onchange(value: Settings[] | undefined): void;
  }
  let { schema, path, noun, value, onchange }: Props = $props();

  const { pipeline } = getSession();
  const entrySchema = $derived(schema.items ?? {});
  const types = $derived(entrySchema.oneOf ?? []);
  const entries = $derived(Array.isArray(value) ? value : []);
  const ownError = $derived(pipeline.errorAt(path, Object.keys(entries)));
  const rows: HTMLElement[] = $state([]);

  const set = (to: Settings[]): void => onchange(to.length > 0 ? to : undefined);

  async function move(from: number, to: number): Promise<void> {
    set(entries.map((entry, place) => (place === from ? entries[to] : place === to ? entries[from] : entry)));
    await tick();
    // The focus follows the entry, so that pressing again moves it further.
    const arrow = rows[to].querySelectorAll('button')[to < from ? 0 : 1];
    (arrow.disabled ? rows[to] : arrow).focus();
  }
</script>

<section class="stack" aria-label={schema.title}>
  <h3 title={schema.description}>{schema.title}</h3>
  {#each entries as entry, place (place)}
    {const type = $derived(types.find((one) => typeOf(one) === entry?.type))}
    {const title = $derived(`${place + 1}. ${type?.title ?? `Unknown ${noun}`}`)}
    <div class="stack entry" role="group" aria-label={title} tabindex="-1" bind:this={rows[place]}>
      <div class="row">
        <strong class="grow clipped" title={type?.description}>{title}</strong>
        <IconButton icon="up" label="Move up" disabled={place === 0} onclick={() => move(place, place - 1)} />
        <IconButton
          icon="down"
          label="Move down"
          disabled={place === entries.length - 1}
          onclick={() => move(place, place + 1)}
        />
        <IconButton
          icon="close"
          label="Remove this {noun}"
          onclick={() => set(entries.filter((_, other) => other !== place))}
        />
      </div>
      <Form
        schema={entrySchema}
        path="{path}.{place}"
        value={entry}
        omit={type ? ['type'] : []}
        onchange={(to) => set(entries.map((other, at) => (at === place ? to : other)))}
      />
    </div>
  {/each}
  {#if ownError}<SettingError message={ownError} />{/if}
  <select
    aria-label="Add a {noun}"
    onchange={({ currentTarget }) => {
      const type = currentTarget.value;
      currentTarget.value = '';
      set([...entries, { type }]);
    }}
  >
    <option value="">Add a {noun}…</option>
    {#each types as type (type)}<option value={typeOf(type)} title={type.description}>
        {type.title}
      </option>{/each}
  </select>
</section>

<style>
  section {
    padding-top: 12px;
    border-top: 1px solid var(--border);
  }
  .entry {
    gap: 2px;
    padding-left: 8px;
    border-left: 2px solid var(--border);
  }
  .row {
    gap: 0;
  }
</style>
