import { countText } from '#shared/number-text';
import type { Session } from '../../state/session.svelte';
import type { Panel } from '../panels';
import EditsList from './edits-list.svelte';
import EventPath from './event-path.svelte';
import LabelSelection from './label-selection.svelte';
import LabelsChart from './labels-chart.svelte';
import LabelsHistory from './labels-history.svelte';
import LabelsSettings from './labels-settings.svelte';
import LabelsSummary from './labels-summary.svelte';
import LabelsTable from './labels-table.svelte';

function editCounts({ pipeline }: Session): string | undefined {
  const { applied = 0, unmatched = 0 } = pipeline.labels?.value.manual ?? {};
  if (unmatched > 0) return `${countText(applied + unmatched)} (${countText(unmatched)} unmatched)`;
  return applied > 0 ? countText(applied) : undefined;
}

export const labelsPanel: Panel = {
  title: 'Labels',
  count: ({ pipeline }) => pipeline.labels?.value.count,
  counted: 'labels',
  View: LabelsChart,
  viewport: (session) => session.barsViewport,
  tabs: [
    { title: 'Summary', Content: LabelsSummary },
    { title: 'Over time', Content: LabelsHistory },
    { title: 'Tick path', Content: EventPath },
    { title: 'Table', Content: LabelsTable, table: 'labels' },
    { title: 'Edits', Content: EditsList, count: editCounts },
  ],
  Settings: LabelsSettings,
  Footer: LabelSelection,
};
