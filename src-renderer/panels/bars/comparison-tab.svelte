<script lang="ts">
  import { comparisonNotes } from '#shared/comparison-table';
  import IconButton from '../../controls/icon-button.svelte';
  import type { Settings } from '../../forms/field-schema';
  import { attempt } from '../../state/attempt';
  import { compareCommandLine } from '../../state/command-line';
  import { copyText } from '../../state/commands';
  import { getSession } from '../../state/session.svelte';
  import ComparisonTable from './comparison-table.svelte';
  import WithComparison from './with-comparison.svelte';

  const session = getSession();
  const { lab } = session;
  const isStudyUnlikeItsRow = $derived.by(() => {
    const { rule, carry, minTicks, maxTicks, offset }: Settings = lab.settings ?? {};
    return rule === 'ewma' || [carry, minTicks, maxTicks, offset].some(Boolean);
  });
</script>

<WithComparison>
  {#snippet children(comparison)}
    <header class="row">
      <p class="grow" role="status">{comparison.sentence}</p>
      <label
        class="row"
        title="Compare all the types that the data supports, and not only those in the charts."
      >
        <input type="checkbox" bind:checked={lab.comparesAll} />Every type
      </label>
      <IconButton
        icon="command"
        label="Copy the comparison as a command"
        onclick={() => attempt(() => copyText(compareCommandLine(session)))}
      />
    </header>
    <ComparisonTable {comparison} />
    <p class="muted notes">
      {#if isStudyUnlikeItsRow}
        Of the study's advanced settings, only the lookback and update apply here.
      {/if}
      {comparisonNotes(comparison).join(' ')}
    </p>
  {/snippet}
</WithComparison>

<style>
  header {
    gap: 12px;
    padding: 6px 8px 4px 12px;
  }
  label {
    white-space: nowrap;
  }
  .notes {
    padding: 6px 12px;
  }
</style>
