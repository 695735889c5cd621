<script lang="ts">
  import { PRESETS, pairPreset } from '#shared/feature-presets';
  import type { Formulas } from '#shared/feature-sets';
  import { freeName } from '../../forms/named-entries';
  import { getSession } from '../../state/session.svelte';

  let { formulas, onchange }: { formulas: Formulas; onchange(formulas?: Formulas): void } = $props();

  const DEFAULTS = 'The defaults for this data';

  const session = getSession();
  const presets = $derived({
    ...PRESETS,
    ...Object.fromEntries(
      session.instrumentNames
        .filter((name) => name !== session.target)
        .map((name) => [`Against ${name}`, pairPreset(name)]),
    ),
  });

  function choose({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    const title = menu.value;
    menu.value = '';
    if (title === DEFAULTS) return onchange(undefined);
    const all = { ...formulas };
    for (const [name, text] of Object.entries(presets[title]))
      if (!Object.values(all).includes(text)) all[freeName(all, name)] = text;
    onchange(all);
  }
</script>

<select aria-label="Presets" onchange={choose}>
  <option value="" hidden>Presets…</option>
  <optgroup label="Add">
    {#each Object.keys(presets) as title (title)}<option>{title}</option>{/each}
  </optgroup>
  <optgroup label="Replace all with"><option>{DEFAULTS}</option></optgroup>
</select>

<style>
  select {
    width: 96px;
  }
</style>
