<script lang="ts">
  import IconButton from '../controls/icon-button.svelte';
  import TextBox from '../controls/text-box.svelte';
  import { commandHint, runCommand } from '../state/commands';
  import { notices } from '../state/notices.svelte';
  import { getSession } from '../state/session.svelte';
  import type { Viewport } from '../state/viewport.svelte';
  import { parseZoned, zonedText } from '../state/zoned-time';

  let { viewport }: { viewport?: Viewport } = $props();

  const MARKET_ZONES = [
    'America/New_York',
    'America/Chicago',
    'Europe/London',
    'Europe/Berlin',
    'Asia/Kolkata',
    'Asia/Hong_Kong',
    'Asia/Tokyo',
    'Australia/Sydney',
  ];
  const OWN_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

  const session = getSession();
  const { editor } = session;
  const zones = $derived(new Set(['UTC', ...MARKET_ZONES, OWN_ZONE, session.marketTimeZone]));

  function setDate(end: 'from' | 'to', text: string): void {
    if (!viewport?.shown) return;
    const time = parseZoned(text, session.timeZone);
    if (Number.isNaN(time))
      return notices.show({ text: `"${text}" is no date. Type one such as 2024-06-30 09:30.` });
    const { from, to } = viewport.shown;
    // A date past the other end moves the whole view there.
    if (end === 'from')
      viewport.dates = viewport.shown = { from: time, to: time < to ? to : time + to - from };
    else viewport.dates = viewport.shown = { from: time > from ? from : time - (to - from), to: time };
  }
</script>

{#snippet date(end: 'from' | 'to', label: string)}
  <TextBox
    class="date"
    aria-label={label}
    title={label}
    disabled={!viewport?.shown}
    text={viewport?.shown ? zonedText(viewport.shown[end], session.timeZone, 'minute') : ''}
    onenter={(text) => setDate(end, text)}
  />
{/snippet}

<header class="row">
  {#if session.instrumentNames.length > 1}
    <select aria-label="Instrument" bind:value={() => session.target, (target) => editor.edit({ target })}>
      {#each session.instrumentNames as name (name)}<option>{name}</option>{/each}
    </select>
  {:else}
    <strong class="clipped" title="Instrument">{session.target}</strong>
  {/if}
  {#if session.isSimulated}<span
      class="badge"
      title="These trades are made up, and say nothing of any market."
    >
      Simulated
    </span>{/if}
  {#if viewport}
    <span class="gap"></span>
    {@render date('from', 'First visible date')}
    <span class="muted">–</span>
    {@render date('to', 'Last visible date')}
    <button title="Show all the dates" onclick={() => (viewport.dates = 'all')}>All</button>
    <select
      aria-label="Display time zone"
      title="The zone that times are shown in. Files are always written in UTC."
      bind:value={() => session.timeZone, (zone) => (session.chosenTimeZone = zone)}
    >
      {#each zones as zone (zone)}<option>{zone}</option>{/each}
    </select>
  {/if}
  <span class="grow"></span>
  <IconButton
    icon="undo"
    label="Undo"
    title={commandHint('undo')}
    disabled={!editor.canUndo}
    onclick={() => runCommand('undo')}
  />
  <IconButton
    icon="redo"
    label="Redo"
    title={commandHint('redo')}
    disabled={!editor.canRedo}
    onclick={() => runCommand('redo')}
  />
  <IconButton
    icon="save"
    label="Save the study"
    title={commandHint('save')}
    onclick={() => runCommand('save')}
  />
</header>

<style>
  header {
    height: 37px;
    padding: 0 8px 0 12px;
    border-bottom: 1px solid var(--border);
    background: var(--panel);
  }
  header :global(.date) {
    width: 126px;
    text-align: center;
  }
  .gap {
    width: 6px;
  }
</style>
