<script lang="ts">
  import ShortTable from '../../controls/short-table.svelte';
  import { call } from '../../state/engine';
  import { fetched } from '../../state/fetched.svelte';
  import { getSession } from '../../state/session.svelte';
  import { TABLE_TITLES } from './table-titles';

  const { pipeline } = getSession();
  const rows = fetched(() => {
    const computed = [
      ['bars', pipeline.bars],
      ['labels', pipeline.labels],
      ['dataset', pipeline.features],
    ] as const;
    return async () => {
      const described = [];
      for (const [table, result] of computed) {
        if (!result) continue;
        const { columns } = await call('tablePage', {
          document: result.document,
          table,
          offset: 0,
          limit: 1,
        });
        described.push(
          ...columns.map(({ name, type, description }) => [TABLE_TITLES[table], name, type, description]),
        );
      }
      return described;
    };
  });
</script>

<ShortTable
  columns={{ Table: 'text', Column: 'text', Type: 'text', Holds: 'text' }}
  rows={rows.value ?? []}
  whenEmpty="The columns are listed once the study has run."
/>
