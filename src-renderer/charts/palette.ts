import { MediaQuery } from 'svelte/reactivity';

const TOKENS = [
  'font',
  'background',
  'grid',
  'border',
  'border-strong',
  'text',
  'muted',
  'accent',
  'up',
  'down',
  'warning',
  'candle-quiet',
] as const;
export type Palette = Record<(typeof TOKENS)[number], string>;

const prefersDark = new MediaQuery('prefers-color-scheme: dark');

/** The tokens' values, for canvases, which cannot use CSS variables. An effect that calls this follows the theme. */
export function palette(): Palette {
  void prefersDark.current;
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    TOKENS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]),
  ) as Palette;
}
