<script lang="ts">
  import { countText } from '#shared/number-text';
  import Facts from '../../controls/facts.svelte';
  import { getSession } from '../../state/session.svelte';

  const { pipeline } = getSession();
  const features = $derived(pipeline.features?.value);
</script>

{#if features}<Facts
    title="Data set"
    facts={[
      {
        name: 'Features',
        text: countText(features.columns.length),
        hint: 'Columns, after each formula is repeated for each period.',
      },
      {
        name: 'Rows',
        text: countText(features.rows),
        hint: 'Labelled events with a value for every feature.',
      },
      {
        name: 'Dropped in warm-up',
        text: countText(features.dropped.warmUp),
        hint: 'A feature had too few bars behind it.',
      },
      {
        name: 'Dropped for no value',
        text: countText(features.dropped.missing),
        hint: 'A formula had no value, as after a division by 0.',
      },
    ]}
  />
{/if}
