<script lang="ts">
  import { countText, decimalText, scoreText } from '#shared/number-text';
  import { labelText } from '#shared/plots/label-text';
  import { type EventDetail, isChanged } from '#shared/results/events';
  import { EVENT_MARKS, markOf } from '../../charts/outcomes';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import { zonedText } from '../../state/zoned-time';
  import EditControls from './edit-controls.svelte';
  import { eventSentences } from './label-sentence';

  const session = getSession();
  const { inspection, pipeline } = session;
  const selected = fetched(() => {
    const { bar } = inspection;
    const document = pipeline.labels?.document;
    return bar === undefined || !document ? undefined : () => call('event', { document, bar });
  });
  const event = $derived(selected.value ?? undefined);

  $effect(() => {
    inspection.detail = event;
  });

  function badgeOf({ origin, box, edit }: EventDetail): { glyph: string; colour: string; title: string } {
    if (origin === 'none') return { glyph: '', colour: 'muted', title: 'No event' };
    if (!box) return EVENT_MARKS.leftOut;
    if (edit?.exclude) return EVENT_MARKS.excluded;
    if (origin === 'added' || (edit && isChanged(edit)))
      return { ...EVENT_MARKS.manual, title: `Manual ${labelText(box.label)}` };
    return box.type === 'tripleBarrier' ? markOf(box) : { ...markOf(box), title: labelText(box.label) };
  }

  const weightText = (weight: number): string =>
    weight < 0.01 ? decimalText(Number(weight.toPrecision(3))) : scoreText(weight);
</script>

<section class="stack" aria-label="Selection">
  {#if event}
    {const { glyph, colour, title } = $derived(badgeOf(event))}
    <div class="row">
      <h3 class="grow">{event.origin === 'none' ? 'Bar' : 'Event at bar'} {countText(event.bar)}</h3>
      <strong style:color="var(--{colour})">{glyph} {title}</strong>
    </div>
  {/if}
  {#if pipeline.labels}<EditControls {event} kind={pipeline.labels.value.kind} />{/if}
  {#if event}
    {const { box, key } = $derived(event)}
    <p>{eventSentences(event)}</p>
    <p class="muted small">
      <span title="The close of its bar.">At {zonedText(key.time, session.timeZone)}</span>
      {#if box}
        <span title="No model that is tested before this may learn from the label.">
          Known at {zonedText(box.knownTime, session.timeZone)}
        </span>
        {#if box.weight !== null}
          <span title="Among all the labels, by the study's weights.">Weight {weightText(box.weight)}</span>
        {/if}
      {/if}
    </p>
  {:else}
    <h3>Selection</h3>
    <p class="muted">
      Click a label, or press <kbd>←</kbd> or <kbd>→</kbd>, to see why it came out as it did and to correct
      it. Shift-click any bar to add an event there.
    </p>
  {/if}
</section>

<style>
  section {
    gap: 6px;
    overflow-wrap: anywhere;
  }
  .small {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
    font-size: var(--size-small);
  }
</style>
