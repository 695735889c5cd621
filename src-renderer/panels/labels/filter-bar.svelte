<script lang="ts">
  import { countText } from '#shared/number-text';
  import { labelText } from '#shared/plots/label-text';
  import { OUTCOMES } from '#shared/results/labels';
  import type { EventFilter } from '#shared/schema/event-filter';
  import { DAY } from '#shared/time';
  import { OUTCOME_MARKS } from '../../charts/outcomes';
  import IconButton from '../../controls/icon-button.svelte';
  import TextBox from '../../controls/text-box.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { notices } from '../../state/notices.svelte';
  import { getSession } from '../../state/session.svelte';
  import { parseZoned, zonedText } from '../../state/zoned-time';

  const FLAGS = {
    ambiguous: { title: 'Ambiguous', hint: 'One candle reached both barriers.' },
    gap: { title: 'Gap', hint: 'The path crosses a gap in the data.' },
    manual: { title: 'Manual', hint: 'You changed, excluded, added or annotated it.' },
  };

  const session = getSession();
  const { inspection, pipeline } = session;
  const { filter } = $derived(inspection);
  const summary = $derived(pipeline.labels?.value);

  const kinds = $derived.by((): [string, EventFilter][] => {
    const outcomes = OUTCOMES.filter((outcome) => summary?.outcomes[outcome] || outcome === filter.outcome);
    const labels = new Set(
      [...(summary?.classes ?? []).map(({ label }) => label), filter.label ?? []].flat(),
    );
    const hasSpread = summary?.spread !== undefined || filter.lostToSpread;
    return [
      ['All events', {}],
      ...outcomes.map((outcome): [string, EventFilter] => [OUTCOME_MARKS[outcome].title, { outcome }]),
      ...[...labels].map((label): [string, EventFilter] => [`Label ${labelText(label)}`, { label }]),
      ...(hasSpread ? [['Lost to the spread', { lostToSpread: true }] as [string, EventFilter]] : []),
      ['Without a label', { unlabelled: true }],
    ];
  });
  const isInForce = (kind: EventFilter): boolean =>
    Object.entries(kind).every(([name, value]) => filter[name as keyof EventFilter] === value);
  const kindInForce = $derived(kinds.slice(1).find(([, kind]) => isInForce(kind)) ?? kinds[0]);

  const passing = fetched(() => {
    const document = pipeline.labels?.document;
    const input = document && inspection.isFiltered && { document, filter };
    return input ? () => call('filterEvents', input) : undefined;
  });

  function setKind(title: string): void {
    const { outcome, label, lostToSpread, unlabelled, ...rest } = filter;
    inspection.filter = { ...rest, ...kinds.find(([name]) => name === title)?.[1] };
  }

  function setDate(end: 'from' | 'to', text: string): void {
    const typed = parseZoned(text, session.timeZone);
    if (text !== '' && Number.isNaN(typed))
      return notices.show({ text: `"${text}" is no date. Type one such as 2024-06-30 09:30.` });
    // A last date without a time of day takes in the whole of that day.
    const time = end === 'to' && !text.includes(':') ? typed + DAY : typed;
    inspection.filter = { ...filter, [end]: text === '' ? undefined : time };
  }
</script>

{#snippet date(end: 'from' | 'to', label: string)}
  {const time = $derived(filter[end])}
  <TextBox
    class="filter-date"
    aria-label={label}
    placeholder={label}
    title="A date such as 2024-06-30, or 2024-06-30 09:30"
    text={time === undefined ? '' : zonedText(time, session.timeZone, 'minute')}
    onenter={(text) => setDate(end, text)}
  />
{/snippet}

<div class="row bar" role="group" aria-label="Filter">
  <select aria-label="Show" bind:value={() => kindInForce[0], setKind}>
    {#each kinds as [title] (title)}<option>{title}</option>{/each}
  </select>
  {@render date('from', 'Events from')}
  {@render date('to', 'Events before')}
  {#each Object.entries(FLAGS) as [name, { title, hint }] (name)}
    {const isOn = $derived(filter[name as keyof typeof FLAGS] === true)}
    <button
      title={hint}
      aria-pressed={isOn}
      onclick={() => (inspection.filter = { ...filter, [name]: isOn ? undefined : true })}
    >
      {title}
    </button>
  {/each}
  {#if inspection.isFiltered}
    <IconButton icon="close" label="Clear the filter" onclick={() => (inspection.filter = {})} />
  {/if}
  <output class="grow clipped muted figures" aria-label="Events shown">
    {#if summary && passing.value !== undefined}
      {countText(passing.value.count)} of {countText(summary.events)}
    {:else if summary}
      {countText(summary.events)} events
    {/if}
  </output>
  {#each [['Previous event', 'K', -1] as const, ['Next event', 'J', 1] as const] as [label, key, by] (key)}
    <button
      class="quiet"
      aria-label={label}
      title="{label}: {by < 0 ? '←' : '→'} or {key}. The comma and the full stop move by one bar."
      onclick={() => inspection.step(by, session.barsViewport.shown?.from)}
    >
      <kbd>{by < 0 ? '←' : '→'}</kbd>
    </button>
  {/each}
</div>

<style>
  .bar {
    gap: 4px;
    padding: 4px 8px 4px 12px;
    border-bottom: 1px solid var(--border);
  }
  select {
    width: 132px;
  }
  .bar :global(.filter-date) {
    width: 122px;
    text-align: center;
  }
  [aria-pressed] {
    padding: 0 7px;
    color: var(--muted);
  }
  [aria-pressed='true'],
  [aria-pressed='true']:hover:enabled {
    border-color: var(--accent);
    background: var(--selected);
    color: var(--text);
  }
  output {
    text-align: right;
  }
</style>
