<script lang="ts">
  import { cellFormat } from '../../controls/cell-format';
  import Facts from '../../controls/facts.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import PickedFacts from './picked-facts.svelte';

  const session = getSession();
  const page = fetched(() => {
    const { selectedBar: offset, pipeline } = session;
    const document = pipeline.bars?.document;
    if (offset === undefined || !document) return undefined;
    return () => call('tablePage', { document, table: 'bars', offset, limit: 1 });
  });
  const facts = $derived(
    page.value?.rows.flatMap(({ cells }) =>
      (page.value?.columns ?? []).map(({ name, type, description }, at) => ({
        name,
        text: cellFormat(type, session.timeZone, [cells[at]])(cells[at]),
        hint: description,
      })),
    ),
  );
</script>

<section class="stack" aria-label="Selection">
  <h3>Selection</h3>
  {#if facts}<Facts {facts} />{:else if session.lab.picked}<PickedFacts />{:else}<p class="muted">
      Click a bar, or press ← or → on the chart.
    </p>{/if}
</section>
