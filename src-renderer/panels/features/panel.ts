import { sum } from 'd3-array';
import { compactText } from '#shared/number-text';
import type { Session } from '../../state/session.svelte';
import type { Panel } from '../panels';
import DatasetAccount from './dataset-account.svelte';
import DatasetTable from './dataset-table.svelte';
import FeaturesChart from './features-chart.svelte';
import FeaturesSettings from './features-settings.svelte';
import FittedValues from './fitted-values.svelte';
import MissingRows from './missing-rows.svelte';
import StalenessTable from './staleness-table.svelte';

function rowsLost({ pipeline }: Session): string | undefined {
  const lost = sum(Object.values(pipeline.features?.value.dropped ?? {}));
  return lost > 0 ? compactText(lost) : undefined;
}

export const featuresPanel: Panel = {
  title: 'Features',
  count: ({ pipeline }) => pipeline.features?.value.rows,
  counted: 'rows',
  View: FeaturesChart,
  viewport: (session) => session.barsViewport,
  tabs: [
    { title: 'Data set', Content: DatasetTable, table: 'dataset' },
    { title: 'Missing rows', Content: MissingRows, count: rowsLost },
    { title: 'Staleness', Content: StalenessTable },
    {
      title: 'Fitted',
      Content: FittedValues,
      applies: ({ pipeline }) => Boolean(pipeline.features?.value.fits.length),
    },
  ],
  Settings: FeaturesSettings,
  Footer: DatasetAccount,
};
