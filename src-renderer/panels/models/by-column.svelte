<script lang="ts">
  import { coefficientTable } from '#shared/results/model-tables';
  import FigureTable from './figure-table.svelte';
</script>

<FigureTable what="their coefficients" tableOf={({ importance }) => coefficientTable(importance)} />
