import BarsChart from '../bars/bars-chart.svelte';
import type { Panel } from '../panels';
import DatasetAccount from './dataset-account.svelte';
import DatasetTable from './dataset-table.svelte';
import FeaturesSettings from './features-settings.svelte';

export const featuresPanel: Panel = {
  title: 'Features',
  count: ({ pipeline }) => pipeline.features?.value.rows,
  counted: 'rows',
  View: BarsChart,
  viewport: (session) => session.barsViewport,
  tabs: [{ title: 'Data set', Content: DatasetTable, table: 'dataset' }],
  Settings: FeaturesSettings,
  Footer: DatasetAccount,
};
