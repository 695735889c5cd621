/** The CSS variables that a page must define to show the plots. Text and axes take the page's text colour. */
export const COLOURS = {
  background: 'var(--background)',
  accent: 'var(--accent)',
  muted: 'var(--muted)',
  up: 'var(--up)',
  down: 'var(--down)',
  warning: 'var(--warning)',
};
