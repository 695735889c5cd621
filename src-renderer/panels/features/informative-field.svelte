<script lang="ts">
  import { STUDY_FIELDS } from '../../forms/field-schema';
  import SettingError from '../../forms/setting-error.svelte';
  import { getSession } from '../../state/session.svelte';

  let { chosen, onchange }: { chosen: string[]; onchange(chosen: string[]): void } = $props();

  const session = getSession();
  // A name that is no instrument is listed too, so that it can be taken out.
  const names = $derived(
    [...new Set([...session.instrumentNames, ...chosen])].filter((name) => name !== session.target),
  );
  const error = $derived(session.pipeline.errorAt('features.informative'));

  function choose(name: string, isOn: boolean): void {
    onchange(isOn ? [...chosen, name] : chosen.filter((other) => other !== name));
  }
</script>

<div class="field" role="group" aria-label="Informative">
  <span title={STUDY_FIELDS.features.properties?.informative.description}>Informative</span>
  <div class="names">
    {#each names as name (name)}
      <label class="row" title={name}>
        <input type="checkbox" bind:checked={() => chosen.includes(name), (isOn) => choose(name, isOn)} />
        <span class="clipped">{name}</span>
      </label>
    {:else}
      <button onclick={() => (session.stage = 'data')}>Add one in Data</button>
    {/each}
  </div>
  {#if error}<SettingError message={error} />{/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 56%;
    gap: 2px 8px;
    line-height: var(--control-height);
  }
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(68px, 1fr));
    column-gap: 6px;
  }
  label {
    gap: 4px;
    cursor: pointer;
  }
</style>
