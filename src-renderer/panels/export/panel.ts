import type { Panel } from '../panels';
import ColumnList from './column-list.svelte';
import ExportCards from './export-cards.svelte';
import ExportSettings from './export-settings.svelte';
import WrittenFiles from './written-files.svelte';

export const exportPanel: Panel = {
  title: 'Export',
  count: ({ exports }) => exports.written.length || undefined,
  counted: 'files',
  View: ExportCards,
  tabs: [
    { title: 'Written', Content: WrittenFiles },
    { title: 'Columns', Content: ColumnList },
  ],
  Settings: ExportSettings,
};
