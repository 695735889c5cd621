import { compactText } from '#shared/number-text';
import type { Session } from '../../state/session.svelte';
import type { Panel } from '../panels';
import Account from './account.svelte';
import DataSettings from './data-settings.svelte';
import FileTable from './file-table.svelte';
import OffMarketPrints from './off-market-prints.svelte';
import Overview from './overview.svelte';
import RejectedRows from './rejected-rows.svelte';

const countOf = (field: 'rejected' | 'offMarket') => (session: Session) => {
  const count = session.pipeline.data?.value.report[field];
  return count ? compactText(count) : undefined;
};

export const dataPanel: Panel = {
  title: 'Data',
  count: ({ pipeline }) => pipeline.data?.value.report.ticks,
  counted: 'ticks',
  View: Overview,
  viewport: (session) => session.overviewViewport,
  tabs: [
    { title: 'Account', Content: Account },
    { title: 'Files', Content: FileTable },
    { title: 'Rejected rows', Content: RejectedRows, count: countOf('rejected') },
    { title: 'Off-market prints', Content: OffMarketPrints, count: countOf('offMarket') },
  ],
  Settings: DataSettings,
};
