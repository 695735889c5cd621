<script lang="ts">
  import Figures from './figures.svelte';
  import OfModel from './of-model.svelte';
</script>

<OfModel what="which features matter">
  {#snippet children({ importance })}<Figures
      figuresOf={(plots) => plots.importanceFigures(importance)}
    />{/snippet}
</OfModel>
