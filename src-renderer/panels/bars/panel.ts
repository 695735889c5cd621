import type { Panel } from '../panels';
import BarSelection from './bar-selection.svelte';
import BarsChart from './bars-chart.svelte';
import BarsSettings from './bars-settings.svelte';
import BarsSummary from './bars-summary.svelte';
import BarsTable from './bars-table.svelte';

export const barsPanel: Panel = {
  title: 'Bars',
  count: ({ pipeline }) => pipeline.bars?.value.count,
  counted: 'bars',
  View: BarsChart,
  viewport: (session) => session.barsViewport,
  tabs: [
    { title: 'Summary', Content: BarsSummary },
    { title: 'Table', Content: BarsTable, table: 'bars' },
  ],
  Settings: BarsSettings,
  Footer: BarSelection,
};
