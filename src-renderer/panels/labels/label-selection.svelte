<script lang="ts">
  import { countText, scoreText } from '#shared/number-text';
  import { OUTCOME_MARKS } from '../../charts/outcomes';
  import Facts from '../../controls/facts.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import { zonedText } from '../../state/zoned-time';
  import { labelSentence } from './label-sentence';

  const session = getSession();
  const selected = fetched(() => {
    const { selectedLabel: index, pipeline } = session;
    const document = pipeline.labels?.document;
    return index === undefined || !document ? undefined : () => call('labelBox', { document, index });
  });
  const box = $derived(selected.value ?? undefined);

  $effect(() => {
    session.selectedBox = box;
  });
</script>

<section class="stack" aria-label="Selection">
  {#if box}
    {const { glyph, colour, title } = $derived(OUTCOME_MARKS[box.outcome])}
    <div class="row">
      <h3 class="grow">Label at bar {countText(box.bar)}</h3>
      <strong style:color="var(--{colour})">{glyph} {title}</strong>
    </div>
    <p>{labelSentence(box, session.timeZone)}</p>
    <Facts
      facts={[
        {
          name: 'Known at',
          text: zonedText(box.knownTime, session.timeZone),
          hint: 'No model that is tested before this may learn from the label.',
        },
        {
          name: 'Weight',
          text: scoreText(box.weight),
          hint: 'Its uniqueness: 1 if no other label overlaps it.',
        },
      ]}
    />
  {:else}
    <h3>Selection</h3>
    <p class="muted">Click a label, or press ← or → on the chart, to see why it came out as it did.</p>
  {/if}
</section>

<style>
  section {
    gap: 4px;
  }
</style>
