<script lang="ts">
  import type { ColumnRole } from '#shared/schema/instrument';
  import { inWords } from '../../forms/field-schema';
  import { setInstrument } from '../../state/instrument-edits';
  import { getSession } from '../../state/session.svelte';
  import { placesOf, ROLE_GROUPS, roleAt, withRole, type Mapping } from './column-mapping';

  const session = getSession();
  const { preview } = $derived(session);
  const { instrument } = $derived(session.shown);
  const given = $derived(instrument.columns ?? {});

  function map(columns?: Mapping): void {
    setInstrument(session, { ...instrument, columns });
  }
</script>

{#if preview}
  {const places = $derived(placesOf(preview, given))}
  <div class="preview">
    <div class="row">
      <strong class="clipped" title="The first rows of the first file">{preview.file}</strong>
      <span class="muted">Layout</span><span>{inWords(preview.layout)}</span>
      <span class="muted">Kind</span><span>{preview.kind ? inWords(preview.kind) : 'Not known yet'}</span>
      <span class="grow"></span>
      {#if instrument.columns}<button onclick={() => map()}>Detect the columns again</button>{/if}
    </div>
    <div class="rows">
      <table aria-label="First rows">
        <thead>
          <tr>
            {#each preview.columns as name, at (at)}
              {const role = $derived(roleAt(places, at))}
              <th class="text">
                <select
                  class={{ used: role }}
                  aria-label="Role of column {name || at + 1}"
                  bind:value={
                    () => role ?? '',
                    (to) => map(withRole(preview, given, at, (to || undefined) as ColumnRole))
                  }
                >
                  <option value="" disabled={role && !given[role]}>No role</option>
                  {#each Object.entries(ROLE_GROUPS) as [label, roles] (label)}
                    <optgroup {label}>
                      {#each roles as one (one)}<option value={one}>{inWords(one)}</option>{/each}
                    </optgroup>
                  {/each}
                </select>
                <div class="clipped" title={name}>{name || at + 1}</div>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each preview.rows as row, line (line)}
            <tr>
              {#each preview.columns.keys() as at (at)}
                <td class={['text figures clipped', { muted: !roleAt(places, at) }]}>{row[at]}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </div>
{:else}
  <p class="empty">
    {#if instrument.simulated}Simulated trades have no file to preview.{:else if preview === null}There are no
      rows to show.{:else}Opening the first file…{/if}
  </p>
{/if}

<style>
  .preview {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .row {
    height: 32px;
    padding: 0 12px;
    white-space: nowrap;
  }
  .row .muted {
    margin-left: 10px;
  }
  .rows {
    overflow: auto;
  }
  thead {
    position: sticky;
    top: 0;
    background: var(--background);
  }
  th {
    padding: 1px 5px 2px;
  }
  th div {
    padding: 2px 7px 0;
  }
  th div,
  td {
    max-width: 260px;
  }
  select {
    width: 100%;
    min-width: 84px;
  }
  .used {
    border-color: var(--accent);
    background: var(--selected);
    color: var(--text);
  }
</style>
