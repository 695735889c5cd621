<script lang="ts">
  import { tuningTable } from '#shared/results/model-tables';
  import FigureTable from './figure-table.svelte';
</script>

<FigureTable
  what="the trials"
  tableOf={({ folds }) => tuningTable(folds)}
  whenEmpty="This model is not tuned. Choose a search under its settings."
/>
