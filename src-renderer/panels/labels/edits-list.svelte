<script lang="ts">
  import { countText } from '#shared/number-text';
  import { labelText } from '#shared/plots/label-text';
  import { MISMATCHES, type ReviewedEdit } from '#shared/results/events';
  import { NO_DECISIONS } from '#shared/schema/manual-labels';
  import Choices from '../../controls/choices.svelte';
  import ShortTable from '../../controls/short-table.svelte';
  import { atRest } from '../../state/at-rest.svelte';
  import { call } from '../../state/engine';
  import { fileName } from '../../state/paths';
  import { getSession } from '../../state/session.svelte';
  import Pending from '../pending.svelte';
  import { adoptEdits } from './adopt-edits';

  const PAGE_ROWS = 500;

  const { inspection, pipeline, editor } = getSession();
  const listed = atRest(() => {
    const document = pipeline.labels?.document;
    return document && (() => call('manualEdits', { document }));
  });
  let showing = $state<'all' | 'unmatched'>('all');
  let chosenPage = $state(0);
  /** An edit that has no bar to be selected by. */
  let chosen = $state<string>();

  const nameOf = ({ instrument, time, ordinal }: ReviewedEdit): string => `${time} ${ordinal} ${instrument}`;
  const all = $derived(listed.value?.edits ?? []);
  const unmatched = $derived(all.filter(({ mismatch }) => mismatch));
  const study = $derived(pipeline.data?.value.study);
  const formerName = $derived(
    study && all.find(({ instrument }) => !Object.hasOwn(study.instruments, instrument))?.instrument,
  );
  const wanted = $derived(showing === 'all' ? all : unmatched);
  const pages = $derived(Math.ceil(wanted.length / PAGE_ROWS));
  const page = $derived(Math.max(0, Math.min(chosenPage, pages - 1)));
  const edits = $derived(wanted.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS));
  const place = $derived(
    edits.findIndex((edit) =>
      inspection.bar === undefined ? nameOf(edit) === chosen : edit.bar === inspection.bar,
    ),
  );

  function whatOf({ add, exclude, label, note }: ReviewedEdit): string {
    const parts = [
      add && 'added',
      label !== undefined && `set to ${labelText(label)}`,
      exclude && 'excluded',
    ];
    return parts.filter(Boolean).join(', ') || (note ? 'annotated' : 'nothing');
  }

  function stateOf({ mismatch, instrument, meaning }: ReviewedEdit): string {
    const detail = mismatch === 'instrument' ? instrument : mismatch === 'misfit' ? meaning : undefined;
    return mismatch ? `${MISMATCHES[mismatch]}${detail ? ` (${detail})` : ''}` : 'Applied';
  }

  function choose(edit: ReviewedEdit): void {
    chosen = nameOf(edit);
    inspection.select(edit.bar ?? undefined);
  }

  function remove(removed: ReviewedEdit[]): void {
    inspection.apply(
      removed.map(({ instrument, time, ordinal }) => ({
        event: { instrument, time, ordinal },
        set: NO_DECISIONS,
      })),
    );
  }
</script>

{#if !listed.value}
  <Pending />
{:else if all.length === 0}
  <p class="empty">No manual edits yet. Select an event, then change, exclude or annotate it with one key.</p>
{:else}
  <div class="edits">
    <div class="row">
      <Choices
        label="Edits to list"
        options={[
          { value: 'all', title: `All ${countText(all.length)}` },
          { value: 'unmatched', title: `Unmatched ${countText(unmatched.length)}` },
        ]}
        value={showing}
        onchange={(to) => (showing = to)}
      />
      {#if pages > 1}
        <select aria-label="Page" bind:value={() => page, (to) => (chosenPage = to)}>
          {#each { length: pages }, at}<option value={at}>Page {at + 1} of {pages}</option>{/each}
        </select>
      {/if}
      <span class="grow clipped muted" title={listed.value.file}>
        {editor.document.path
          ? `Saved in ${fileName(listed.value.file ?? '')}`
          : 'Kept in the workspace until you save the study'}
      </span>
      {#if study && formerName !== undefined}
        <button
          title="The study has no instrument {formerName}. If you renamed it, its edits can follow."
          onclick={() => inspection.apply(adoptEdits(all, formerName, study.target))}
        >
          Move {formerName}'s to {study.target}
        </button>
      {/if}
      <button disabled={place < 0} onclick={() => remove([edits[place]])}>Remove</button>
      <button disabled={unmatched.length === 0} onclick={() => remove(unmatched)}>
        Remove the unmatched
      </button>
    </div>
    <div class="list">
      <ShortTable
        columns={{
          Time: 'time',
          Bar: 'integer',
          Edit: 'text',
          Computed: 'number',
          State: 'text',
          Note: 'text',
        }}
        hints={{
          Computed: 'The label without your edit.',
          State: 'An unmatched edit is kept, and applies again once it matches.',
        }}
        rows={edits.map((edit) => [
          edit.time,
          edit.bar,
          whatOf(edit),
          edit.computedLabel,
          stateOf(edit),
          edit.note ?? '',
        ])}
        whenEmpty="Every edit matches an event."
        selected={place < 0 ? undefined : place}
        onselect={(at) => choose(edits[at])}
      />
    </div>
  </div>
{/if}

<style>
  .edits {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .row {
    gap: 8px;
    padding: 4px 8px 4px 12px;
  }
  .list {
    overflow: auto;
  }
</style>
