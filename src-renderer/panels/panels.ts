import type { Component } from 'svelte';
import type { TableName } from '#shared/contract';
import type { StageName } from '#shared/job';
import type { Session } from '../state/session.svelte';
import type { Viewport } from '../state/viewport.svelte';
import { barsPanel } from './bars/panel';
import { dataPanel } from './data/panel';
import { explorePanel } from './explore/panel';
import { exportPanel } from './export/panel';
import { featuresPanel } from './features/panel';
import { labelsPanel } from './labels/panel';
import { modelsPanel } from './models/panel';

export interface Tab {
  title: string;
  Content: Component;
  /** Whether the tab has a use with this data. It always has by default. */
  applies?(session: Session): boolean;
  /** Shown after the title. */
  count?(session: Session): string | undefined;
  /** The engine's table that the tab shows, which can be saved. */
  table?: TableName;
}

/** What a stage puts in each part of the frame. */
export interface Panel {
  title: string;
  /** The number in the rail, and what it counts. */
  count(session: Session): number | undefined;
  counted: string;
  View: Component;
  /** The dates that the toolbar steers. */
  viewport?(session: Session): Viewport;
  tabs: Tab[];
  Settings: Component;
  /** Stays in view under the settings. */
  Footer?: Component;
}

export const PANELS: Record<StageName, Panel> = {
  data: dataPanel,
  bars: barsPanel,
  labels: labelsPanel,
  features: featuresPanel,
  explore: explorePanel,
  models: modelsPanel,
  export: exportPanel,
};
