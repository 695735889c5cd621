import { compactText } from '#shared/number-text';
import type { ImportReport } from '#shared/results/data';
import type { Session } from '../../state/session.svelte';
import type { Panel } from '../panels';
import WorkspaceButton from '../storage/workspace-button.svelte';
import Account from './account.svelte';
import DailyAmounts from './daily-amounts.svelte';
import DataSettings from './data-settings.svelte';
import DataView from './data-view.svelte';
import FileTable from './file-table.svelte';
import Gaps from './gaps.svelte';
import OffMarketPrints from './off-market-prints.svelte';
import Preview from './preview.svelte';
import RejectedRows from './rejected-rows.svelte';
import Rolls from './rolls.svelte';

const countOf = (count: (report: ImportReport) => number) => (session: Session) => {
  const report = session.shown.pipeline.data?.value.report;
  return report && count(report) > 0 ? compactText(count(report)) : undefined;
};

export const dataPanel: Panel = {
  title: 'Data',
  count: ({ pipeline }) => pipeline.data?.value.report.ticks,
  counted: 'rows',
  View: DataView,
  viewport: (session) => session.overviewViewport,
  tabs: [
    { title: 'Account', Content: Account },
    { title: 'Preview', Content: Preview, applies: ({ shown }) => !shown.instrument.simulated },
    { title: 'Daily', Content: DailyAmounts },
    { title: 'Gaps', Content: Gaps },
    { title: 'Files', Content: FileTable },
    { title: 'Rejected rows', Content: RejectedRows, count: countOf(({ rejected }) => rejected) },
    {
      title: 'Off-market prints',
      Content: OffMarketPrints,
      count: countOf(({ offMarket }) => offMarket),
      applies: ({ shown: { pipeline, instrument } }) =>
        pipeline.data?.value.report.kind !== 'candles' || instrument.spikes === 'on',
    },
    {
      title: 'Rolls',
      Content: Rolls,
      count: countOf(({ rolls }) => rolls.length),
      applies: ({ shown: { instrument } }) => Boolean(instrument.roll ?? instrument.rollDates),
    },
  ],
  Settings: DataSettings,
  Footer: WorkspaceButton,
};
