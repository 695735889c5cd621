<script lang="ts">
  import { call } from '../../state/engine';
  import { getSession } from '../../state/session.svelte';
  import { analysed } from './analyses.svelte';
  import HeatMap from './heat-map.svelte';
  import Noted from './noted.svelte';

  const { exploration } = getSession();
  const result = analysed((source) => {
    const input = { ...source, order: exploration.order };
    return async (job) => ({ ...(await call('exploreCorrelations', input, job)), input });
  });
</script>

<Noted {result}>
  {#snippet plot({ input, columns })}<HeatMap {input} {columns} />{/snippet}
</Noted>
