<script lang="ts">
  import { formulaTable } from '#shared/results/model-tables';
  import FigureTable from './figure-table.svelte';
</script>

<FigureTable what="which features matter" tableOf={({ importance }) => formulaTable(importance)} />
