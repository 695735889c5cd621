import type { Panel } from '../panels';
import LabelSelection from './label-selection.svelte';
import LabelsChart from './labels-chart.svelte';
import LabelsSettings from './labels-settings.svelte';
import LabelsSummary from './labels-summary.svelte';
import LabelsTable from './labels-table.svelte';

export const labelsPanel: Panel = {
  title: 'Labels',
  count: ({ pipeline }) => pipeline.labels?.value.count,
  counted: 'labels',
  View: LabelsChart,
  viewport: (session) => session.barsViewport,
  tabs: [
    { title: 'Summary', Content: LabelsSummary },
    { title: 'Table', Content: LabelsTable, table: 'labels' },
  ],
  Settings: LabelsSettings,
  Footer: LabelSelection,
};
