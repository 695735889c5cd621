<script lang="ts">
  import { classTable } from '#shared/results/model-tables';
  import FigureTable from './figure-table.svelte';
</script>

<FigureTable
  what="the scores of each class"
  tableOf={(result) => {
    const shown = result.test ?? result;
    return shown.task === 'classification' ? classTable(shown) : null;
  }}
/>
