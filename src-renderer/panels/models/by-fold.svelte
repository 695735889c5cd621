<script lang="ts">
  import { foldTable } from '#shared/results/model-tables';
  import FigureTable from './figure-table.svelte';
</script>

<FigureTable what="the scores of each fold" tableOf={foldTable} />
