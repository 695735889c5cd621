import type { Panel } from '../panels';
import BarSelection from './bar-selection.svelte';
import BarTicks from './bar-ticks.svelte';
import BarsSettings from './bars-settings.svelte';
import BarsSummary from './bars-summary.svelte';
import BarsTable from './bars-table.svelte';
import BarsView from './bars-view.svelte';
import ComparisonPlots from './comparison-plots.svelte';
import ComparisonTab from './comparison-tab.svelte';
import InsideBars from './inside-bars.svelte';

export const barsPanel: Panel = {
  title: 'Bars',
  count: ({ pipeline }) => pipeline.bars?.value.count,
  counted: 'bars',
  View: BarsView,
  viewport: (session) => session.barsViewport,
  tabs: [
    { title: 'Comparison', Content: ComparisonTab },
    { title: 'Plots', Content: ComparisonPlots },
    { title: 'Ticks', Content: BarTicks },
    { title: 'Inside bars', Content: InsideBars },
    { title: 'Summary', Content: BarsSummary },
    { title: 'Table', Content: BarsTable, table: 'bars' },
  ],
  Settings: BarsSettings,
  Footer: BarSelection,
};
