<script lang="ts">
  import * as z from 'zod';
  import { barTitle, SIZED_TYPES, type SizedType } from '#shared/bar-types';
  import { barSizingSchema } from '#shared/schema/bar-sizing';
  import { growingSchema } from '#shared/schema/growing';
  import Choices from '../../controls/choices.svelte';
  import IconButton from '../../controls/icon-button.svelte';
  import type { FieldSchema } from '../../forms/field-schema';
  import Field from '../../forms/field.svelte';
  import Form from '../../forms/form.svelte';
  import SettingError from '../../forms/setting-error.svelte';
  import { MOST_STACKED } from '../../state/bar-lab.svelte';
  import { getSession } from '../../state/session.svelte';
  import TypeName from './type-name.svelte';

  const fieldOf = (schema: z.ZodType): FieldSchema => z.toJSONSchema(schema, { io: 'input' }) as FieldSchema;
  const { perDay } = barSizingSchema.shape;
  const offset = z
    .number()
    .gt(0)
    .lt(1)
    .default(0.5)
    .meta({
      description: 'How far the edges move, above 0 and under 1.',
      unit: 'bars',
      slider: { min: 0.05, max: 0.95 },
    });
  const [PER_DAY, OFFSET, GROWING] = [perDay, offset, growingSchema].map(fieldOf);
  const FORMS = [
    { value: 'candles', title: 'Candles', description: 'The body runs from open to close.' },
    {
      value: 'boxes',
      title: 'Quartile boxes',
      description: "The body holds the middle half of the bar's ticks, with a line at their median.",
    },
  ];

  const { lab } = getSession();

  function add({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    lab.stacked = [...lab.stacked, currentTarget.value as SizedType];
    currentTarget.value = '';
  }
</script>

<section class="stack" aria-label="Charts">
  <h3>Charts</h3>
  <div class="row types">
    {#each lab.stacked.filter((type) => type !== lab.settings?.type) as type (type)}
      <span class="row chip">
        <TypeName {type} />
        <IconButton
          icon="close"
          label="Remove {barTitle(type)} bars"
          onclick={() => (lab.stacked = lab.stacked.filter((other) => other !== type))}
        />
      </span>
    {/each}
    {#if lab.stacked.length < MOST_STACKED}
      <select aria-label="Compare with" title="Stack another type, at the study's size" onchange={add}>
        <option value="" hidden>Compare with…</option>
        {#each SIZED_TYPES.filter((type) => !lab.stacked.includes(type)) as type (type)}
          <option value={type}>{barTitle(type)}</option>
        {/each}
      </select>
    {/if}
  </div>
  {#if lab.settings?.type === 'source'}
    <Field
      field={PER_DAY}
      title="Bars a day"
      path="lab.perDay"
      value={lab.sizing?.perDay}
      fallback={undefined}
      onchange={(to) => (lab.perDayBesideSource = perDay.safeParse(to).data ?? lab.perDayBesideSource)}
    />
  {/if}
  <Choices
    label="Form"
    options={FORMS}
    value={lab.showsBoxes ? 'boxes' : 'candles'}
    onchange={(form) => (lab.showsBoxes = form === 'boxes')}
  />
  <label class="row" title="The same bars with their edges moved, as hollow candles.">
    <input type="checkbox" bind:checked={lab.showsShifted} />Overlay a shifted series
  </label>
  {#if lab.showsShifted}
    <Field
      field={OFFSET}
      title="Shift"
      path="lab.offset"
      value={lab.offset}
      fallback={undefined}
      onchange={(to) => (lab.offset = offset.safeParse(to).data ?? lab.offset)}
    />
  {/if}
  <label class="row" title="The past of the bar at the cursor, in bars that grow longer with age.">
    <input type="checkbox" bind:checked={lab.showsGrowing} />Growing bars behind the cursor
  </label>
  {#if lab.showsGrowing}
    <Form schema={GROWING} path="lab.growing" value={lab.growing} onchange={(to) => (lab.growing = to)} />
    {#if typeof lab.checkedGrowing === 'string'}<SettingError message={lab.checkedGrowing} />{/if}
  {/if}
</section>

<style>
  .types {
    flex-wrap: wrap;
    gap: 4px;
  }
  .chip {
    height: var(--control-height);
    gap: 0;
    padding-left: 6px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--field);
  }
</style>
