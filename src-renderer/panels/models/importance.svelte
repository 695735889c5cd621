<script lang="ts">
  import { offerTable } from '../../controls/offer-table.svelte';
  import { getSession } from '../../state/session.svelte';
  import Figures from './figures.svelte';
  import OfModel from './of-model.svelte';

  const { training } = getSession();
  offerTable(() => {
    const { permutation = [], gain } = training.chosen?.result.importance ?? {};
    const shares = new Map(gain?.map(({ name, share }) => [name, share]));
    return {
      columns: {
        Formula: 'text',
        'Rise in loss': 'number',
        Low: 'number',
        High: 'number',
        'Share of gain': 'number',
      },
      rows: permutation.map(({ name, estimate, low, high }) => [
        name,
        estimate,
        low ?? null,
        high ?? null,
        shares.get(name) ?? null,
      ]),
    };
  });
</script>

<OfModel what="which features matter">
  {#snippet children({ importance })}<Figures
      figuresOf={(plots) => plots.importanceFigures(importance)}
    />{/snippet}
</OfModel>
