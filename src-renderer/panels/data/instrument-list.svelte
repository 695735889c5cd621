<script lang="ts">
  import IconButton from '../../controls/icon-button.svelte';
  import TextBox from '../../controls/text-box.svelte';
  import { attempt } from '../../state/attempt';
  import { addInstrument, removeInstrument, renameInstrument } from '../../state/instrument-edits';
  import { getSession } from '../../state/session.svelte';

  const session = getSession();
  const { shown, editor } = session;
  const names = $derived(session.instrumentNames);
</script>

<section class="stack" aria-label="Instruments">
  <div class="row">
    <h3 class="grow">{names.length > 1 ? 'Instruments' : 'Instrument'}</h3>
    <button
      title="Another market, for features such as close - future.close"
      onclick={() => attempt(() => addInstrument(session))}
    >
      Add instrument…
    </button>
  </div>
  {#if names.length > 1}
    <ul>
      {#each names as name (name)}
        <li class={['row', { shown: name === shown.name }]} aria-label={name}>
          <button class="quiet name" aria-pressed={name === shown.name} onclick={() => (shown.chosen = name)}>
            <span class="clipped">{name}</span>
          </button>
          <label class={['row', { muted: name !== session.target }]} title="The instrument to predict.">
            <input
              type="radio"
              name="target"
              checked={name === session.target}
              onchange={() => editor.edit({ target: name })}
            />
            Target
          </label>
          <IconButton icon="close" label="Remove {name}" onclick={() => removeInstrument(session, name)} />
        </li>
      {/each}
    </ul>
    <label class="rename" title="Formulas name its columns by this, as in {shown.name}.close">
      Name <TextBox text={shown.name} onenter={(name) => renameInstrument(session, name)} />
    </label>
  {/if}
</section>

<style>
  ul {
    max-height: 218px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--field);
  }
  .shown {
    background: var(--selected);
  }
  button.name {
    flex: 1;
    justify-content: start;
    padding-left: 8px;
    color: var(--text);
    outline-offset: -2px;
  }
  .shown button.name:enabled {
    background: none;
    font-weight: 600;
  }
  li label {
    gap: 4px;
    font-size: var(--size-small);
    cursor: pointer;
  }
  [type='radio'] {
    height: auto;
    accent-color: var(--accent);
  }
  .rename {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 56%;
    align-items: center;
    gap: 8px;
  }
</style>
