import type { BarWindow, Lines } from '#shared/results/lines';
import type { Palette } from './palette';

export interface LineStyle {
  colour: Exclude<keyof Palette, 'font'>;
  /** Dots suit values that only some bars have. A line by default. */
  stroke?: 'solid' | 'dashed' | 'dots';
}

/** Lines that the engine gives for the bars in view, drawn in a pane under the price or over the price itself. */
export interface LinePane {
  title: string;
  overPrice?: boolean;
  /** By the line's name. */
  styles?: Record<string, LineStyle>;
  /** Values to mark with a faint line, such as 0. */
  levels?: number[];
  fetch(window: BarWindow): Promise<Lines>;
}

export type FetchedPane = LinePane & Lines;

/** A pane's height, as a share of the price's. */
export const PANE_STRETCH = 0.36;

const COLOURS_IN_TURN = ['accent', 'warning', 'up', 'down', 'text', 'muted'] as const;

export function styleOf({ styles, lines }: FetchedPane, at: number): LineStyle {
  return styles?.[lines[at].name] ?? { colour: COLOURS_IN_TURN[at % COLOURS_IN_TURN.length] };
}
