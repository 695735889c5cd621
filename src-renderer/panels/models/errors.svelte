<script lang="ts">
  import Figures from './figures.svelte';
  import OfModel from './of-model.svelte';
</script>

<OfModel what="where they are right and wrong">
  {#snippet children(result)}<Figures
      figuresOf={(plots) => plots.errorFigures(result.test ?? result)}
    />{/snippet}
</OfModel>
