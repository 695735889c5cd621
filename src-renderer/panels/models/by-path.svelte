<script lang="ts">
  import { pathTable } from '#shared/results/model-tables';
  import FigureTable from './figure-table.svelte';
</script>

<FigureTable what="the scores of each path" tableOf={({ paths }) => paths && pathTable(paths)} />
