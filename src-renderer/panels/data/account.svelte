<script lang="ts">
  import { countText } from '#shared/number-text';
  import { MILLISECOND } from '#shared/time';
  import Facts from '../../controls/facts.svelte';
  import Icon from '../../controls/icon.svelte';
  import { inWords } from '../../forms/field-schema';
  import { getSession } from '../../state/session.svelte';
  import { zonedText } from '../../state/zoned-time';
  import Pending from '../pending.svelte';

  const session = getSession();
  const report = $derived(session.pipeline.data?.value.report);
  const timeText = (iso: string): string => zonedText(Date.parse(iso) * MILLISECOND, session.timeZone);
</script>

{#if report}
  <div class="columns">
    <Facts
      title="Rows"
      facts={[
        {
          name: 'Read',
          text: countText(report.rows),
          hint: 'Rows read well: those kept, off-market or overlapping.',
        },
        { name: 'Kept', text: countText(report.ticks), hint: 'The ticks that bars and labels are made of.' },
        {
          name: 'Off-market',
          text: countText(report.offMarket),
          hint: 'Prints far from the recent price, set aside.',
        },
        {
          name: 'Overlapping',
          text: countText(report.overlapping),
          hint: 'Rows that another file holds too, counted once.',
        },
        {
          name: 'Reordered',
          text: countText(report.reordered),
          hint: 'Rows earlier than the row before them, sorted.',
        },
        { name: 'Rejected', text: countText(report.rejected), hint: 'Rows that could not be read.' },
      ]}
    />
    <Facts
      title="Source"
      facts={[
        { name: 'Layout', text: inWords(report.layout), hint: 'The layout that the files were read in.' },
        { name: 'Symbol', text: report.symbol ?? '–', hint: 'The symbol that the files name.' },
        { name: 'First', text: timeText(report.first), hint: 'The first row, in the display time zone.' },
        { name: 'Last', text: timeText(report.last), hint: 'The last row, in the display time zone.' },
        {
          name: report.timeZoneAssumed ? 'Zone (assumed)' : 'Zone',
          text: report.timeZone,
          hint: "The zone that the files' times were read in.",
        },
        {
          name: 'Trade sizes',
          text: report.hasSize ? 'Yes' : 'No',
          hint: 'Volume and dollar bars need sizes.',
        },
      ]}
    />
    {#if report.warnings.length > 0}
      <section>
        <h3>Warnings</h3>
        <ul class="stack">
          {#each report.warnings as warning, place (place)}
            <li><Icon name="warning" /><span>{warning}</span></li>
          {/each}
        </ul>
      </section>
    {/if}
  </div>
{:else}
  <Pending />
{/if}

<style>
  h3 {
    line-height: var(--control-height);
  }
  li {
    display: flex;
    gap: 6px;
    overflow-wrap: anywhere;
  }
  li :global(svg) {
    margin-top: 1px;
    color: var(--warning);
  }
</style>
