import { EXPLORE_TABS } from '../../state/exploration.svelte';
import type { Panel } from '../panels';
import ExploreSettings from './explore-settings.svelte';
import ExploreTab from './explore-tab.svelte';
import ExploreView from './explore-view.svelte';

export const explorePanel: Panel = {
  title: 'Explore',
  count: ({ pipeline }) => pipeline.features?.value.columns.length,
  counted: 'columns',
  View: ExploreView,
  tabs: Object.values(EXPLORE_TABS).map((title) => ({ title, Content: ExploreTab })),
  Settings: ExploreSettings,
};
